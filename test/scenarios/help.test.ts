import { expect, test } from 'vitest';
import { smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';

test.each([
  ['size dialog', {}, [], 'Erase a digit'],
  ['board', { board: smallBoard }, [], 'Place or remove a flag'],
  ['statistics', {}, ['t'], 'Review the chosen game'],
])('help on the %s gives the rules, its keys and the words', async (_, options, keys, ownKey) => {
  const player = await launch(options);
  player.press(...keys, '?');
  await player.reads('diagonals too');
  expect(player.shows(ownKey)).toBe(true);
  player.press('end');
  await player.reads(/Ghost .*First click safe The first cell you open is never a mine/);
  expect(player.shows('more, with')).toBe(false);
  player.press('pageup');
  await player.reads(/3BV The fewest clicks.*Efficiency /);
});

test('End and Home before a frame is drawn leave the help at its start', async () => {
  const player = await launch();
  player.press('?', 'end', 'home');
  await player.reads(/Help Rules .* more, with what/);
});
