import { expect, test } from 'vitest';
import { cell, smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';

/** Node runs a required file in every worker too. */
function inEveryWorker(fault) {
  const source = `if (!require('node:worker_threads').isMainThread) { ${fault} }`;
  return { NODE_OPTIONS: `--require ${scratchFile('fault.cjs', source)}` };
}

const throwing = () => inEveryWorker("throw new Error('planted fault');");

test.each([
  ['throws', throwing, 'planted fault'],
  ['exits', () => inEveryWorker('process.exit(3);'), 'its thread ended'],
])(
  'a worker that %s costs one message for each thing asked of it, and play goes on',
  async (_, env, cause) => {
    const player = await launch({ board: smallBoard, env: env() });
    player.click(cell(4, 1));
    player.press('i');
    await player.reads(`The hint failed: ${cause}`);
    player.press('o');
    await player.reads(`Counting the odds failed: ${cause}`);
    player.click(cell(2, 2));
    await player.reads(new RegExp(`Game Over.*The review failed: ${cause}`));
    player.press('t');
    await player.reads(`Reading the history failed: ${cause}`);
    player.press('escape');
    await player.sees({ status: 'lost' });
    player.press('v');
    await player.reads(new RegExp(`Move 2/2.*The review failed: ${cause}`));
    expect(await player.quit()).toBe(0);
  },
);

test('Esc stops the wait for a drill that never comes', async () => {
  const env = inEveryWorker('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);');
  const player = await launch({ args: ['train', '--count', '1'], env });
  await player.reads('Making a drill... Esc stops.');
  player.press('escape');
  await player.reads('The path');
});

test('a failed deal leaves the game as it was', async () => {
  const player = await launch({ args: ['--level', 'expert', '--no-guess'], env: throwing() });
  player.press('enter');
  await player.reads('Dealing failed: planted fault');
  player.press('f');
  await player.sees({ mines: 98, open: 0 });
});

test('in plain mode too a failed hint is one line, and the game can be finished', async () => {
  const player = await launch({ args: ['--plain'], board: smallBoard, env: throwing() });
  player.type('4 1\rhint\r2 2\rquit\r');
  expect(await player.exits()).toBe(0);
  expect(player.output).toMatch(/The hint failed: planted fault.*GameOver!.*The review failed/s);
});

test('a guess that cannot be judged is left to luck, and the player is told', async () => {
  const player = await launch({
    args: ['--guesses', 'forgiving'],
    board: ['*...*', '.....'],
    env: throwing(),
  });
  player.click(cell(1, 3));
  player.click(cell(2, 1));
  await player.reads('A move was left to luck. Judging it failed: planted fault');
  await player.sees({ open: 7 });
});

test('while a guess is judged the screen stays alive, and Esc takes the move back', async () => {
  const env = inEveryWorker('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);');
  const player = await launch({ args: ['--guesses', 'strict'], board: ['*...*', '.....'], env });
  player.click(cell(1, 3));
  player.click(cell(1, 1));
  await player.reads('Working... Esc stops.');
  player.press('escape');
  player.click(cell(1, 1), 'right');
  await player.sees({ board: ['F1 1.', '.1 1.'] });
});
