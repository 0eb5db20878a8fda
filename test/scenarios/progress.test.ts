import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { binary, environment } from '../support/binary.js';
import { store } from '../support/game-files.js';
import { gameFile, gameWonRowByRow } from '../support/long-games.js';
import { launch, Player } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';
import { until } from '../support/until.js';

const HOPELESS = ['--height', '1000', '--width', '1000', '--mines', '450000', '--no-guess'];
const start = (args, home = scratchFolder()) =>
  new Player(process.execPath, [binary, ...args], { env: environment(home) });

test.runIf(hasUnixShell)('stats shows a rebuild of its index, and Ctrl-C keeps what was done', async () => {
  const home = scratchFolder();
  const { finished, indexFile } = foldersFor(home);
  // Few moves on a big board: slow to replay, but small on disk.
  const text = gameFile(gameWonRowByRow({ height: 300, width: 300, mines: 1 }));
  for (let id = 0; id < 2000; id++) store(finished, `${id}`, text);
  const firstCount = (player) =>
    until(() => Number(/Reading history: (\d+) of 2000 games/.exec(player.output)?.[1]));
  const indexed = () => (existsSync(indexFile) ? readFileSync(indexFile, 'utf8').split('\n').length - 2 : 0);

  const stopped = start(['stats'], home);
  await firstCount(stopped);
  await until(() => indexed() >= 60);
  expect(await stopped.kill('SIGINT')).toBe(130);
  const kept = indexed();
  expect(await firstCount(start(['stats'], home))).toBeGreaterThan(kept);
});

test('a long no-guess deal in plain mode says that it is at work', async () => {
  const player = await launch({ args: ['--plain', ...HOPELESS] });
  player.type('5 5\r');
  await player.reads(/Dealing a board that needs no guess: \d+ tr(y|ies) so far/);
  expect(player.output).not.toContain('\x1b');
});

test('so does generate, on a terminal', async () => {
  await start(['generate', ...HOPELESS]).reads('Dealing a board that needs no guess');
});
