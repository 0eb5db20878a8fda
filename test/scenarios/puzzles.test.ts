import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { run } from '../support/binary.js';
import { gameOn } from '../support/boards.js';
import { runJsonHere } from '../support/in-process.js';
import { launch } from '../support/player.js';
import { storedGames } from '../support/stored.js';

const ARGS = ['train', '--puzzles', '--technique', '1-2', '--seed', 'scenario', '--count', '1'];

/** The puzzle that those arguments deal, with moves that solve it. */
async function dealt() {
  const [puzzle] = await runJsonHere([...ARGS, '--json']);
  const game = gameOn(puzzle.layout);
  const reveal = (place) => game.play({ kind: 'reveal', ...place, timeMs: 0 });
  for (const [index, glyph] of [...puzzle.rows.join('')].entries())
    if (glyph !== '.') reveal(cellAt(puzzle, index));
  const moves = [];
  while (!game.isOver) {
    moves.push(cellAt(puzzle, computeOdds(game.position).chances.indexOf(0)));
    reveal(moves.at(-1));
  }
  return { puzzle, moves, mine: cellAt(puzzle, puzzle.layout.join('').indexOf('*')) };
}

const answersOf = ({ home }) =>
  readFileSync(join(home, 'attempts.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);

test('--json prints the documented fields, for each technique in turn', async () => {
  const puzzles = await runJsonHere(['train', '--puzzles', '--json', '--seed', 'fields', '--count', '2']);
  expect(puzzles.map(({ technique }) => technique)).toEqual(['1-1', '1-2']);
  expect(Object.keys(puzzles[0])).toEqual(['technique', 'height', 'width', 'mines', 'rows', 'layout']);
  expect(puzzles[0].rows.join('')).toMatch(/^[.0-8]{36}$/);
  expect(puzzles[0].layout.join('').replaceAll('.', '')).toBe('*'.repeat(puzzles[0].mines));
});

test('a clean puzzle ticks its step, and is no game in the history', async () => {
  const { moves } = await dealt();
  const player = await launch({ args: ARGS });
  await player.reads('Puzzle: 1-2 pattern');
  for (const move of moves) player.click(move);
  await player.reads('Clean, in');
  player.press('enter', 'escape');
  await player.reads('√ 1-2 pattern');
  await player.quit();
  expect(answersOf(player)).toMatchObject([{ format: 2, technique: '1-2', outcome: 'right', puzzle: true }]);
  expect(storedGames(player.home)).toEqual([]);
});

test('a wrong move is explained and not played, and the puzzle goes on', async () => {
  const { moves, mine } = await dealt();
  const player = await launch({ args: ARGS });
  await player.reads('Puzzle: 1-2 pattern');
  player.click(mine);
  await player.reads(/Wrong: that is a (mine|guess).*Esc close/);
  for (const move of moves) player.click(move);
  await player.reads('Solved, but not clean');
  expect(answersOf(player)).toMatchObject([{ outcome: 'wrong' }]);
});

test('plain mode plays one to its end, with a hint', async () => {
  const { moves } = await dealt();
  const input = `hint\n${moves.map(({ row, col }) => `${row + 1} ${col + 1}\n`).join('')}`;
  expect(run(ARGS, { input }).stdout).toMatch(/Puzzle: 1-2 pattern, with 10 mines.*Look at.*it took a hint/s);
});

test.each([
  [['--technique', 'all-mines'], 'Puzzles start at 1-1'],
  [['last'], 'take no replays'],
])('--puzzles with %j is refused', (args, message) => {
  expect(run(['train', '--puzzles', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
