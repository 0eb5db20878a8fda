import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { signalAtStep } from '../support/faults.js';
import { fileText, LOST, store } from '../support/game-files.js';
import { launch, start } from '../support/player.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';

const HOPELESS = ['--height', '1000', '--width', '1000', '--mines', '450000', '--no-guess'];
/** Each look at the clock finds it 5 ms on, so that work seems equally slow on any machine. */
const SLOW_WORK = 'let timeMs = 0; performance.now = () => (timeMs += 5);';

test.runIf(hasUnixShell)('stats shows a rebuild of its index, and Ctrl-C keeps what was done', async () => {
  const home = scratchFolder();
  const { finished, indexFile } = foldersFor(home);
  for (let id = 0; id < 200; id++) {
    store(finished, `${id}`, fileText(LOST, { startedAt: new Date(id * 1000).toISOString() }));
  }
  async function firstCount({ NODE_OPTIONS = '' }, exitCode) {
    const env = { NODE_OPTIONS: `${NODE_OPTIONS} --require ${scratchFile('slow.cjs', SLOW_WORK)}` };
    const player = start({ args: ['stats'], home, env });
    const [, count] = await player.waitFor(() => /Reading history: (\d+) of 200 games/.exec(player.output));
    expect(await player.exits()).toBe(exitCode);
    return Number(count);
  }

  await firstCount(signalAtStep(10, 'SIGINT'), 130);
  const kept = readFileSync(indexFile, 'utf8').split('\n').length - 2;
  expect(kept).toBeGreaterThanOrEqual(60);
  expect(await firstCount({}, 0)).toBeGreaterThan(kept);
});

test('a long no-guess deal in plain mode says that it is at work', async () => {
  const player = await launch({ args: ['--plain', ...HOPELESS] });
  player.type('5 5\r');
  await player.reads(/Dealing a board that needs no guess: \d+ tr(y|ies) so far/);
  expect(player.output).not.toContain('\x1b');
});

test('so does generate, on a terminal', async () => {
  await start({ args: ['generate', ...HOPELESS] }).reads('Dealing a board that needs no guess');
});
