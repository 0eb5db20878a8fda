import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { palettes } from '../../src/tui/look/palettes.js';
import { midday } from '../support/clock.js';
import { launch } from '../support/player.js';

test('Enter alone gives the ten by ten game with ten mines', async () => {
  const player = await launch();
  await player.reads(/> Height 10 .* Width 10 .* Mines 10 10% of the cells/);
  player.press('enter');
  await player.sees({ board: Array(10).fill('.'.repeat(10)), mines: 10 });
});

test('typing replaces a value, the mines stay ten, and a trivial board gets a remark', async () => {
  const player = await launch();
  player.press('15', 'tab', '355', 'backspace');
  await player.reads(/Height 15 .* Width 35 .* Mines 10 .*Trivial/);
  player.press('enter');
  await player.sees({ board: Array(15).fill('.'.repeat(35)), mines: 10 });
});

test.each([
  [['2000'], /Height 2000 .*The height must be a whole number from 1 to 1000/],
  [['down', 'abc', 'down'], /> Width abc .*The width must be a whole number/],
  [['3', 'right', '3'], /> Mines 10 .*A 3x3 board takes 1 to 8 mines/],
])('the wrong value in %j is explained in place, and stays', async (keys, explanation) => {
  const player = await launch();
  player.press(...keys, 'enter');
  await player.reads(explanation);
});

test('levels, rules and Start can be clicked, and are remembered unless flags say otherwise', async () => {
  const player = await launch();
  await player.clickOn('Expert');
  await player.clickOn('Settings');
  await player.clickOn('safe  any');
  await player.clickOn('classic');
  await player.clickOn('back');
  await player.reads('s Settings The first click is safe');
  await player.clickOn('Start');
  await player.reads('Expert, first click safe');
  await player.quit();

  const again = await launch({ home: player.home, args: ['--mines', '120'] });
  await again.reads(/Height 16 .* Width 30 .* Mines 120/);
  again.press('enter');
  await again.reads('16x30, 120 mines, first click safe');
  const classic = palettes.classic.covered;
  await again.waitFor(() => classic.includes(again.cellOnScreen(40, 10).getBgColor()));
});

test('a board fitted to the terminal needs no scrolling', async () => {
  const player = await launch({ cols: 100, rows: 30 });
  player.press('f', 'enter');
  await player.sees({ board: Array(22).fill('.'.repeat(48)) });
  await player.reads('22x48');
});

test('pasted text goes into the field, and runs nothing', async () => {
  const player = await launch();
  player.type('\x1b[200~12\r\x1b[201~\t\x1b[200~q\x1b[201~');
  await player.reads(/Height 12 .* Width q /);
});

test('Esc goes back from the dialog to the game that was in play', async () => {
  const player = await launch({ args: ['--level', 'expert'] });
  player.press('f', 's');
  await player.reads('Esc back');
  player.press('escape');
  await player.sees({ mines: 98 });
});

test('full-width digits count, typed or pasted, and Caps Lock or a Russian layout still has its shortcuts', async () => {
  const player = await launch();
  player.type('１２\t\x1b[200~３４\x1b[201~');
  await player.reads(/Height 12 .* Width 34 /);
  player.type('E');
  await player.reads(/Height 16 .* Width 30 /);
  player.type('и');
  await player.reads(/Height 9 .* Width 9 /);
});

test('a height, Enter, a width and Enter start that game, with nothing opened', async () => {
  const player = await launch();
  player.type('8\r12\r');
  await player.sees({ board: Array(8).fill('.'.repeat(12)), mines: 10 });
});

test('a grade turns no-guess on, and is dropped with it', async () => {
  const player = await launch();
  await player.clickOn('Intermediate');
  player.press('s');
  await player.clickOn('medium');
  await player.reads('Logic alone clears the board. At grade medium');
  player.press('escape', 'enter');
  await player.reads('Intermediate, no-guess medium');
  player.press('s', 's', 'down', 'down', 'right', 'escape', 'enter');
  await player.reads('Intermediate, no-guess hard');
  player.press('s', 's', 'right', 'escape', 'enter');
  await player.reads('Intermediate, first click safe');
});

test('the dialog warns that it would abandon a game of ten moves, and not one of fewer', async () => {
  const player = await launch({ args: ['--level', 'expert'] });
  player.press('enter', 's');
  await player.reads('Esc back');
  expect(player.shows('abandons')).toBe(false);
  player.press('escape', 'J', 'J', 'J', 'end', ...'fffffffff', 's');
  await player.reads('Starting a new game abandons the one in play, which counts as not won.');
});

test('the first screen offers no choice of rule or theme, and sums the rules up in a line', async () => {
  const player = await launch();
  await player.reads(/Start g Next .* s Settings The first click opens an area d Daily board .* x Trainer/);
  expect(player.text).not.toMatch(/No-guess|Theme|marks/);
});

test.each([...'ckm'])('a stray %s changes no choice', async (letter) => {
  const player = await launch();
  player.press(letter);
  await player.reads('s Settings The first click opens an area');
  await player.quit();
  expect(readdirSync(player.home)).toEqual([]);
});

test('the setting in focus shows its sentence, and is kept even if no game follows', async () => {
  const player = await launch();
  player.press('s');
  await player.reads(/> First click \[opening\].*Quick numbers \[off\].*Theme .*an area opens/);
  await player.clickOn('Quick numbers');
  await player.clickOn('Fade numbers');
  player.press('up', 'up', 'right');
  await player.reads(
    /Quick numbers off \[on\].*> Ask before new \[off\].*Fade numbers off \[on\].*second press/,
  );
  await player.quit();
  expect(JSON.parse(readFileSync(join(player.home, 'preferences.json'), 'utf8'))).toMatchObject({
    settings: { quickNumbers: true },
    fadeNumbers: true,
    confirmNew: false,
  });

  const again = await launch({ home: player.home, env: midday() });
  again.press('enter');
  await again.reads('10x10, 10 mines, quick numbers');
  again.press('s', 'd');
  await again.waitFor(() => /Daily .*, quick numbers/.test(again.lines[0]));
});

test('a setting that cannot be saved says so', async () => {
  const player = await launch();
  rmSync(player.home, { recursive: true });
  writeFileSync(player.home, '');
  player.press('s', 'right');
  await player.reads(/First click opening \[safe\].*Cannot save.*folder should be/);
});

test('in a small window the settings turn pages with the focus', async () => {
  const player = await launch({ cols: 30, rows: 9 });
  player.press('s');
  await player.reads(/> First click \[opening\].*page 1 of/);
  player.press('up', 'space');
  await player.reads('> Theme [light]');
});

test('a large window has every setting with its sentence', async () => {
  const player = await launch({ cols: 160, rows: 45 });
  player.press('s');
  await player.reads(/an area opens.*The colours of the board/);
});

test('the dialog marks the level whose numbers it holds', async () => {
  const player = await launch();
  expect(player.text).not.toContain('[');
  player.press('e');
  await player.reads('[Expert]');
  player.press('9', 'tab', '9');
  await player.reads('[Beginner]');
});

test("the world ranking's Beginner is on offer", async () => {
  const player = await launch();
  player.press('w', 'enter');
  await player.sees({ board: Array(8).fill('.'.repeat(8)), mines: 10 });
  expect(player.lines[0]).toContain('Beginner 8x8');
});

describe('after Expert', () => {
  async function dialog(args) {
    const first = await launch({ args: ['--level', 'expert'] });
    await first.quit();
    return launch({ home: first.home, args });
  }

  test.each([
    ['a typed size has ten mines', [], ['12', 'enter', '12', 'enter'], '12x12, 10 mines'],
    ['so has a side from an option', ['--height', '12'], ['enter'], '12x30, 10 mines'],
    ['a typed count stays', [], ['up', '20', 'down', '12', 'enter', '12', 'enter'], '12x12, 20 mines'],
    ['so does one from an option', ['--mines', '20'], ['12', 'enter', '12', 'enter'], '12x12, 20 mines'],
    [
      'a level takes back a typed count',
      [],
      ['up', '20', 'i', 'down', '12', 'tab', 'enter'],
      '12x16, 10 mines',
    ],
    ['Enter alone plays it again', [], ['enter'], 'Minesweeper Expert'],
  ])('%s', async (_, args, keys, title) => {
    const player = await dialog(args);
    player.press(...keys);
    await player.reads(title);
  });
});

test.each([
  ['30', 'Trivial', 141],
  ['3', 'takes 1 to 8 mines', 1],
])(
  'where ten mines are absurd, as with sides of %s, one key takes the usual count',
  async (side, why, mines) => {
    const player = await launch();
    player.press(side, 'enter', side);
    await player.reads(new RegExp(`${why}.* u Use ${mines} mine`));
    player.press('u', 'enter');
    await player.sees({ mines });
  },
);
