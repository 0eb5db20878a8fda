import { test } from 'vitest';
import { smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';

test.each([
  ['size dialog', {}, 'Erase a digit'],
  ['board', { board: smallBoard }, 'Jump five cells'],
])('help on the %s opens on the rules, the basic keys and the mouse', async (_, options, ownKey) => {
  const player = await launch(options);
  player.press('?');
  await player.reads(/Rules .*diagonals too.* Keys .*Place or remove a flag.* Mouse .*Wheel .*page 1 of/);
  player.press('down');
  await player.reads(ownKey);
  player.press('end');
  await player.reads(/Ghost .*First click safe The first cell you open is never a mine/);
});

test('help on the statistics opens on their keys', async () => {
  const player = await launch();
  player.press('t', '?');
  await player.reads('Review the chosen game');
});

test('End and Home before a frame is drawn leave the help at its start', async () => {
  const player = await launch();
  player.press('?', 'end', 'home');
  await player.reads(/Help Rules .* page 1 of/);
});
