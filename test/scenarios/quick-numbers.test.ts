import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NumberTour } from '../../src/tui/play/number-tour.js';
import { run, runJson } from '../support/binary.js';
import { cell, picture } from '../support/boards.js';
import { keyFor, playNextMove } from '../support/keyboard-player.js';
import { launch } from '../support/player.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { isSoak, rounds } from '../support/soak.js';
import { gameOnDisk, storedGames } from '../support/stored.js';

const BOARD = ['.....', '.....', '*....', '.....', '*..*.'];
const OPENED = ['     ', '11   ', '.1   ', '.2111', '.....'];
const CLEARED_ROUND = ['     ', '11   ', 'F1   ', '22111', '.....'];

test('a click flags and chords, and is still undone as one move after a kill', async () => {
  const player = await launch({ board: BOARD, args: ['--quick-numbers'] });
  player.click(cell(1, 5));
  player.click(cell(2, 2));
  await player.sees({ board: CLEARED_ROUND });
  await player.kill('SIGKILL');
  const again = await launch({ args: ['resume'], home: player.home });
  again.press('p', 'u');
  await again.sees({ board: OPENED });
  again.click(cell(2, 1));
  await again.sees({ board: CLEARED_ROUND });
  expect(storedGames(player.home)).toMatchObject([{ quickNumbers: true, clicks: 3 }]);
});

test('games are won one after another from the keypad and Tab', async () => {
  const level = isSoak ? 'intermediate' : 'beginner';
  const player = await launch({ args: ['--level', level, '--no-guess', '--quick-numbers'] });
  const games = rounds(1, 20);
  for (let played = 0; played < games; played++) {
    player.press('5');
    await player.waitFor(() => player.open > 0);
    const game = gameOnDisk(player.home);
    const tour = new NumberTour(game.grid);
    while (!game.isOver) {
      const { cell: reached, actions } = playNextMove(game, player.cursor, { diagonals: true, tour });
      player.press(...actions.map(keyFor));
      await player.sees({ cursor: game.isOver ? undefined : reached, board: picture(game) });
    }
    player.press('f2');
    await player.sees({ open: 0 });
  }
  expect(storedGames(player.home)).toMatchObject(Array(games).fill({ outcome: 'won', ranked: true }));
});

test('plain mode says what was flagged and opened', () => {
  const args = ['--board', scratchFile('board.txt', BOARD.join('\n')), '--quick-numbers', '--no-grid'];
  expect(run(args, { input: '1 5\n2 2\n' }).stdout).toContain(
    'Flagged row 3, column 1. 2 mines left. Row 4, column 1 is a 2.',
  );
});

test('what format 3 stored opens whole, with records of its own', () => {
  const home = scratchFolder();
  cpSync(new URL('../storage/format-3', import.meta.url), home, { recursive: true });
  const expected = JSON.parse(readFileSync(join(home, 'expected-stats.json'), 'utf8'));
  expect(runJson(['stats', '--json'], { home })[0]).toMatchObject(expected);
  expect(expected.records.map(({ quickNumbers }) => quickNumbers)).toEqual(
    expect.arrayContaining([true, false]),
  );
});
