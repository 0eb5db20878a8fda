import { expect, test } from 'vitest';
import { runJson } from '../support/binary.js';
import { gameFile, gameWonRowByRow } from '../support/long-games.js';

test('a review too long to print at once is still one line of JSON', () => {
  const game = gameWonRowByRow({ height: 100, width: 100, mines: 1500 });
  const reports = runJson(['analyze', '--json', '-'], { input: gameFile(game) });
  expect(reports).toMatchObject([{ outcome: 'won' }]);
  expect(reports[0].review).toMatchObject(game.moves.map(({ row, col }) => ({ row: row + 1, col: col + 1 })));
});
