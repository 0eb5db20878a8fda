import { expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { foldersFor } from '../../src/storage/folders.js';
import { gameOn, play, smallBoard } from '../support/boards.js';
import { BEGUN, fileText, LOST, store } from '../support/game-files.js';
import { runHere, runJsonHere } from '../support/in-process.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';

test('analyze gives ZiNi unasked, and with --fewest moves that win', async () => {
  const board = scratchFile('board.txt', smallBoard.join('\n'));
  expect((await runJsonHere(['analyze', '--json', board]))[0]).not.toHaveProperty('fewest');
  const [{ zini, fewest }] = await runJsonHere(['analyze', '--json', '--fewest', '--pace', board]);
  expect({ zini, ...fewest, moves: fewest.moves.length }).toEqual({
    zini: 7,
    clicks: 7,
    exact: true,
    moves: 7,
  });
  const moves = fewest.moves.map((move) => `${move.do} ${move.row} ${move.col}`);
  expect(play(gameOn(smallBoard), ...moves).status).toBe('won');
  expect((await runHere(['analyze', '--fewest', board])).stdout).toContain(
    `ZiNi 7.\nFewest clicks: 7. By row and column:\n  ${moves[0]}, `,
  );
});

test("analyze --pace says where a game's time went", async () => {
  const { record } = play(
    gameOn(smallBoard),
    'reveal 4 1',
    'flag 2 2',
    'chord 3 4',
    'chord 3 1',
    'reveal 2 6',
  );
  const game = scratchFile('game.rawvf', writeRawvf(record));
  expect(await runJsonHere(['analyze', '--json', '--pace', game])).toMatchObject([
    {
      timeMs: 4000,
      usefulClicks: { left: 2, right: 1, chord: 1 },
      pace: { travel: 1000, guess: 0, pattern: 1000, simple: 2000 },
    },
  ]);
  expect((await runHere(['analyze', '--pace', game])).stdout).toMatch(
    /1 wasted click\.\nWhere the time went: .*\n.* would save the most: /,
  );
});

test('stored games have their figures, one that can still be played too', async () => {
  const home = scratchFolder();
  store(foldersFor(home).finished, 'lost', fileText(LOST, { startedAt: '2026-03-13T09:15:02.307Z' }));
  store(foldersFor(home).unfinished, 'open', fileText(BEGUN));
  expect(storedGames(home)[0]).toMatchObject({ zini: 7, usefulClicks: 3 });
  expect(await runJsonHere(['analyze', '--json', '--fewest', 'open'], { home })).toMatchObject([
    { fewest: { clicks: 7, exact: true } },
  ]);
});
