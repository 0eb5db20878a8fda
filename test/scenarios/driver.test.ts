import { expect, test } from 'vitest';
import { run } from '../support/binary.js';
import { cell, smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';
import { seedBinariesBy } from '../support/seeds.js';

const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';

test('all that the full screen draws is inside a frame, the clearing after a resize too', async () => {
  const player = await launch({ board: smallBoard });
  await player.goTo(cell(2, 2));
  player.output = '';
  player.press('f', 't');
  await player.reads('Statistics');
  player.resize(100, 30);
  await player.settles();
  const betweenFrames = player.output.split(FRAME_END).map((piece) => piece.split(FRAME_START)[0]);
  expect(betweenFrames.length).toBeGreaterThan(2);
  expect(betweenFrames.join('')).toBe('');
});

test('no part of a frame is shown until its last byte has come', async () => {
  const player = await launch({ board: smallBoard });
  await player.goTo(cell(2, 2));
  const frame = `${FRAME_START}\x1b[Hplanted${FRAME_END}`;
  for (const character of frame.slice(0, -1)) player.receive(character);
  await player.settles();
  expect(player.text).not.toContain('planted');
  player.receive(frame.at(-1));
  await player.reads('planted');
});

test('the screen cannot be read until the input is dealt with, even input that waits for a worker', async () => {
  const player = await launch({ args: ['--level', 'expert', '--no-guess'] });
  player.press('enter', 'j');
  expect(() => player.text).toThrow('before the game had dealt with its input');
  await player.settles();
  expect(player.cursor).toEqual(cell(2, 1));
});

test('a test is dealt the same boards in every run, and others at each start', () => {
  const dealt = () => run(['generate']).stdout;
  const twoRuns = [1, 2].map(() => {
    seedBinariesBy('a test');
    return [dealt(), dealt()];
  });
  expect(twoRuns[0]).toEqual(twoRuns[1]);
  expect(twoRuns[0][0]).not.toBe(twoRuns[0][1]);
});

test.each(['t', 's', '?'])('after %s there is no board, rather than an untouched one', async (key) => {
  const player = await launch({ board: smallBoard });
  player.press(key);
  await player.sees({ board: undefined, open: undefined, status: undefined });
});
