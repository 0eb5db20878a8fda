import { statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReplay } from '../../src/sources/replay-files.js';
import { foldersFor } from '../../src/storage/folders.js';
import { run } from '../support/binary.js';
import { BEGUN, fileText, store } from '../support/game-files.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

const MEBIBYTE = 2 ** 20;

test('a game of over 32 MiB opens, and so does its export', () => {
  const home = scratchFolder();
  const toggles = '{"t":100000000000,"do":"flag","row":1,"col":1}\n'.repeat(720_000);
  const game = store(foldersFor(home).unfinished, 'long', fileText(BEGUN, { origin: 'loaded' }) + toggles);
  const replay = join(home, 'long.rawvf');
  const exported = run(['export', 'long', '--format', 'rawvf', '--output', replay], { home });
  expect(exported).toMatchObject({ status: 0, stderr: '' });
  for (const path of [game, replay]) expect(statSync(path).size).toBeGreaterThan(32 * MEBIBYTE);
  expect(run(['export', replay, '--format', 'mine']).stdout).toMatch(/^6x4x3\nFHHHHH\n/);
}, 120_000);

test.each([
  ['a game', fileText(BEGUN), '128 MiB'],
  ['an export', 'RawVF_Version: Rev6\nProgram: minesweeper-tui\n', '128 MiB'],
  ["another program's replay", 'RawVF_Version: Rev6\nProgram: Other\n', '32 MiB'],
])('%s that never ends is refused', (_, start, limit) => {
  const path = scratchFile('huge', start);
  truncateSync(path, 1024 * MEBIBYTE);
  expect(run(['analyze', path])).toMatchObject({ status: 1, stderr: expect.stringContaining(limit) });
  expect(() => readReplay({ path })).toThrow(limit);
});
