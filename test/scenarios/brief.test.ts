import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cell } from '../support/boards.js';
import { sampleBoard, sampleMoves } from '../support/brief-sample.js';
import { launch } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';

const REQUIRED = [
  'main',
  'start',
  'gameLoop',
  'numberOfMines',
  'checkLocation',
  'clearBlanks',
  'randomFillGrid',
  'displayGrid',
  'displayGridData',
];

/** The functions of the built binary that ran, by V8's own count. */
function functionsCalled(coverageFolder) {
  const scripts = readdirSync(coverageFolder).flatMap(
    (file) => JSON.parse(readFileSync(join(coverageFolder, file), 'utf8')).result,
  );
  const { functions } = scripts.find(({ url }) => url.endsWith('dist/main.cjs'));
  return functions.filter(({ ranges }) => ranges[0].count > 0).map(({ functionName }) => functionName);
}

test.each([
  ['full screen', [], '3\t4\r', '\rJL\r'],
  ['plain', ['--plain'], '3\r4\r', '1 1\r3 4\r'],
])("the brief's methods all run in a %s game", async (_, args, size, moves) => {
  const coverage = scratchFolder();
  // With this seed the second safe cell is not at row 3, column 4.
  const player = await launch({ args: [...args, '--seed', 'brief'], env: { NODE_V8_COVERAGE: coverage } });
  player.type(size);
  await player.reads(/total of 10 mines|3x4/);
  player.type(moves);
  await player.reads(/Game ?Over/);
  player.type(args.length > 0 ? 'quit\r' : 'q');
  expect(await player.exits()).toBe(0);
  const called = functionsCalled(coverage);
  expect(REQUIRED.filter((name) => !called.includes(name))).toEqual([]);
});

test("the brief's sample is won by arrow keys and Enter", async () => {
  const player = await launch({ board: sampleBoard() });
  for (const { row, col, open } of sampleMoves) {
    await player.goTo(cell(row, col));
    player.press('enter');
    await player.sees({ open });
  }
  await player.sees({ status: 'won', mines: 0 });
});

test("the brief's sample is won by mouse", async () => {
  const player = await launch({ board: sampleBoard() });
  for (const { row, col, open } of sampleMoves) {
    player.click(cell(row, col));
    await player.sees({ open });
  }
  await player.sees({ status: 'won', mines: 0 });
});
