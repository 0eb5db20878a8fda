import { expect, test } from 'vitest';
import { binary, environment, runJson } from '../support/binary.js';
import { gameFile, gameWonRowByRow, latticeGame } from '../support/long-games.js';
import { PseudoTerminal } from '../support/pseudo-terminal.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

test('a review too long to print at once is still one line of JSON', () => {
  const game = gameWonRowByRow({ height: 100, width: 100, mines: 1500 });
  const reports = runJson(['analyze', '--json', '-'], { input: gameFile(game) });
  expect(reports).toMatchObject([{ outcome: 'won' }]);
  expect(reports[0].review).toMatchObject(game.moves.map(({ row, col }) => ({ row: row + 1, col: col + 1 })));
});

test('a hard game shows its progress on a terminal, and says what was estimated', async () => {
  const file = scratchFile('lattice.jsonl', gameFile(latticeGame(50)));
  const env = environment(scratchFolder());
  const terminal = new PseudoTerminal(process.execPath, [binary, 'analyze', file], { env });
  expect(await terminal.exits()).toBe(0);
  expect(terminal.output).toMatch(/\rMove \d+ of \d+\. Analysing 1 of 1/);
  expect(terminal.output).toMatch(/Chance of surviving them all: .* \(estimate\)/);
});
