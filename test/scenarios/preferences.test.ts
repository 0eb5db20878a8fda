import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { palettes } from '../../src/tui/look/palettes.js';
import { cell, smallBoard } from '../support/boards.js';
import { homeWithRankedGame } from '../support/front-ends.js';
import { launch } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';

test('own keys work, show in the footer and the help, and outlast a save; a bad one is named', async () => {
  const keys = { board: { flag: 'x', pause: 'Hyper' } };
  const file = scratchFile('preferences.json', JSON.stringify({ keys }));
  const player = await launch({ board: smallBoard, home: dirname(file) });
  await player.reads('Ignored keys.board.pause');
  await player.reads('x flag');
  player.press('f', 'l', 'x');
  await player.sees({ board: ['.F....', '......', '......', '......'] });
  player.press('?');
  await player.reads('x Place or remove a flag');
  await player.reads('p Pause');
  player.press('escape', 's', 's', 'up', 'right');
  await player.quit();
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ format: 1, keys, theme: 'light' });
});

test('question marks can be switched on, for keys and clicks, and are remembered', async () => {
  const dialog = await launch();
  dialog.press('s');
  await dialog.clickOn('Question marks');
  await dialog.quit();
  const player = await launch({ board: smallBoard, home: dialog.home });
  player.press('f', 'f', 'l', 'f', 'f', 'f');
  for (const col of [3, 3, 4]) player.click(cell(1, col), 'right');
  await player.sees({ board: ['?.?F..', '......', '......', '......'], mines: 2 });
});

test('numbers fade once they have no covered neighbour left to settle', async () => {
  const file = scratchFile('preferences.json', JSON.stringify({ fadeNumbers: true, tile: { width: 3 } }));
  const player = await launch({ board: smallBoard, home: dirname(file) });
  const inks = () =>
    [cell(3, 1), cell(3, 3)].map((place) => {
      const { x, y } = player.pointOf(place);
      return player.cellOnScreen(x, y).getFgColor();
    });
  const { numbers, faded } = palettes.dark;
  player.click(cell(4, 1));
  player.click(cell(2, 2), 'right');
  await player.sees({ mines: 2 });
  expect(inks()).toEqual([numbers[0], numbers[1]]);
  player.click(cell(3, 2));
  await player.sees({ open: 10 });
  expect(inks()).toEqual([faded, numbers[1]]);
});

test('the second press for a new game can be switched off, which leaves that for a retry', async () => {
  const file = scratchFile('preferences.json', JSON.stringify({ confirmNew: false }));
  const player = await launch({ board: smallBoard, home: dirname(file) });
  player.press('j', 'j', 'j', 'enter', 'k', 'k', ...'fffffffff', 'r');
  await player.reads('That abandons this game.');
  player.press('n');
  await player.sees({ open: 0, mines: 3 });
});

test('no message asks for a key that has been given away', async () => {
  const keys = { board: { undo: ['p', 'v', 'n', 'F2'] } };
  const home = homeWithRankedGame();
  writeFileSync(join(home, 'preferences.json'), JSON.stringify({ keys }));
  const player = await launch({ args: ['resume'], home });
  await player.reads('Press Enter to go on.');
  player.press('enter', 'k', 'k', ...'fffffffff');
  await player.clickOn(':)');
  await player.reads('which counts as not won. Do it again to go ahead.');
  player.press('l', 'enter', 'i');
  await player.reads('The game is over.');
  expect(player.shows('Press')).toBe(false);
});
