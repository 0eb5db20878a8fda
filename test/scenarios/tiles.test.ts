import { expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { cell, smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';
import { gameOnDisk } from '../support/stored.js';

const LOST = ['X.....', '.F.!..', '1122..', '   1*.'];
const SIZES = ['8x4', '6x3', '4x2', '3x1', '2x1'];

async function lost(options) {
  const player = await launch({ board: smallBoard, ...options });
  player.press('f', 'j', 'l', 'f', 'j', 'j', 'enter', 'k', 'k', 'l', 'l', 'enter');
  await player.sees({ status: 'lost' });
  return player;
}

test.each([
  ['a theme', {}],
  ['16 colours', { env: { TERM: 'xterm' } }],
  ['no colour', { env: { NO_COLOR: '1' } }],
  ['ASCII', { args: ['--ascii'] }],
])('with %s every state can be read at every tile size', async (_, options) => {
  const player = await lost(options);
  for (const tile of SIZES) {
    await player.sees({ tile, board: LOST });
    player.press('-');
  }
});

test.each([{}, { NO_COLOR: '1' }])(
  'with --ascii a cell is one glyph among spaces, at every size: %j',
  async (env) => {
    const player = await lost({ args: ['--ascii'], env });
    for (const tile of SIZES) {
      await player.sees({ tile });
      const { x, y, rows, cols, tile: size } = player.grid;
      const area = player.lines
        .slice(y, y + rows * size.height)
        .map((line) => line.slice(x, x + cols * size.width));
      expect(area.join('').replaceAll(' ', '')).toBe(LOST.join('').replaceAll(' ', ''));
      player.press('-');
    }
  },
);

test('tiles follow the window, and a click on any corner of one hits its cell', async () => {
  const player = await launch({ args: ['--level', 'beginner'] });
  await player.sees({ tile: '4x2' });
  player.resize(200, 55);
  await player.sees({ tile: '8x4' });
  const { x, y } = player.grid;
  player.click({ x: x + 8, y }, 'right');
  player.click({ x: x + 31, y: y + 7 }, 'right');
  await player.waitFor(() => player.board.slice(0, 2).join() === '.F.......,...F.....');
});

test('a chosen size is remembered and used in review, until it is set back to the one that fits', async () => {
  const player = await lost();
  player.press('-', '-', 'v');
  await player.reads('Move ');
  await player.sees({ tile: '4x2' });
  await player.quit();

  const expert = await launch({ args: ['--level', 'expert'], home: player.home });
  await expert.sees({ tile: '2x1' });
  const again = await launch({ board: smallBoard, home: player.home });
  await again.sees({ tile: '4x2' });
  again.press('+', '+');
  await again.sees({ tile: '8x4' });
  again.resize(70, 20);
  await again.sees({ tile: '6x3' });
});

test('tiles too large for the board make it scroll', async () => {
  const player = await launch({ args: ['--level', 'expert'] });
  player.press('+', '+', 'end', 'pagedown', 'pagedown', 'pagedown', 'f');
  await player.sees({ tile: '4x2', cursor: cell(16, 30) });
  expect(player.board.at(-1)).toMatch(/^\.+F$/);
});

test('odds are a heat map, with figures only where they cannot run together', async () => {
  const player = await launch({ board: smallBoard });
  player.press('j', 'j', 'j', 'enter', 'o');
  await player.reads('Cells that no number touches: 0% each');
  const rowOfOdds = () => player.lines[player.pointOf(cell(3, 1)).y].replaceAll('▕', ' ');
  expect(rowOfOdds()).toMatch(/ 50% /);
  player.press('-', '-', '-');
  await player.sees({ tile: '3x1' });
  expect(rowOfOdds()).toMatch(/ 1 {2}1 {2}2 {2}2 50 /);
  player.press('-');
  await player.sees({ tile: '2x1' });
  expect(rowOfOdds()).toMatch(/ 1 1 2 2 {3}√/);
  const { x, y } = player.pointOf(cell(3, 5));
  expect(player.cellOnScreen(x, y).getBgColor()).toBe(216);
});

test('the panel shows the progress and the personal best, and a won game is not called paused', async () => {
  const player = await launch({ args: ['--height', '8', '--width', '8', '--mines', '20'] });
  await player.reads(/0% cleared .*Arrows move/);
  player.press('enter', 'p', 'p');
  await player.waitFor(() => player.open > 0);
  const { layout } = gameOnDisk(player.home);
  for (const [index, mine] of layout.mineAt.entries()) {
    if (!mine) player.click(cellAt(layout, index));
  }
  await player.reads(/You Win! New record/);
  expect(player.text).not.toMatch(/100%|Best/);
  expect(player.text).not.toContain('paused');
  const best = `Best ${player.seconds.toFixed(2)}`;
  const again = await launch({ home: player.home });
  again.press('enter');
  await again.reads(`0% cleared ${best}`);
});
