import { expect, test } from 'vitest';
import { themeFor } from '../../src/tui/look/themes.js';
import { cell } from '../support/boards.js';
import { launch } from '../support/player.js';

const BOARD = ['.......*..', '........*.', '.......*..', '........*.', '.......*..', '........*.'];
const { waves } = themeFor('dark', 'palette', 'unknown');

/** The colours of the tiles that are in the wave. */
function tints(player, wave) {
  const { rows, cols } = player.grid;
  const cells = Array.from({ length: rows * cols }, (_, nth) => ({
    row: nth % rows,
    col: Math.floor(nth / rows),
  }));
  return cells
    .map((place) => player.pointOf(place))
    .map(({ x, y }) => player.cellOnScreen(x, y).getBgColor())
    .filter((colour) => waves[wave].includes(colour));
}

const wasDrawn = (player, wave) => waves[wave].some((colour) => player.output.includes(`48;5;${colour}`));

test('an opening ripples in colours alone, and comes to rest', async () => {
  const player = await launch({ board: BOARD });
  player.click(cell(1, 1));
  await player.settles();
  const characters = () => player.lines.map((line) => line.slice(0, player.grid.x + 40)).slice(1, -1);
  const seen = new Set();
  await player.waitFor(() => {
    seen.add(characters().join());
    return wasDrawn(player, 'ripple') && tints(player, 'ripple').length === 0;
  });
  expect([seen.size, player.open]).toEqual([1, 42]);
});

test('a key ends the motion, and acts', async () => {
  const player = await launch({ board: BOARD });
  player.press('enter', 'right');
  await player.sees({ cursor: cell(1, 2) });
  expect(tints(player, 'ripple')).toEqual([]);
});

test.each([
  ['blast', BOARD, cell(1, 8)],
  ['win', ['*.....', '......', '......'], cell(3, 6)],
])('the end of a game has its %s', async (wave, board, last) => {
  const player = await launch({ board });
  player.click(last);
  await player.waitFor(() => wasDrawn(player, wave) && tints(player, wave).length === 0);
  expect(player.status).toBe(wave === 'win' ? 'won' : 'lost');
});

test.each([[['--no-motion']], [['--ascii']]])('with %s nothing moves', async (args) => {
  const player = await launch({ board: BOARD, args });
  player.click(cell(1, 1));
  await player.sees({ open: 42 });
  await player.letsClockRun(1);
  expect(wasDrawn(player, 'ripple')).toBe(false);
});

test('the setting turns it off for later runs', async () => {
  const first = await launch();
  first.press('s');
  await first.clickOn('Motion');
  await first.reads('Motion [off]');
  await first.quit();
  const player = await launch({ board: BOARD, home: first.home });
  player.click(cell(1, 1));
  await player.sees({ open: 42 });
  await player.letsClockRun(1);
  expect(wasDrawn(player, 'ripple')).toBe(false);
});
