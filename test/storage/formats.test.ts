import { copyFileSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { listAll } from '../../src/storage/games/find-games.js';
import { readGameFile } from '../../src/storage/games/game-file.js';
import { gamePath } from '../../src/storage/games/names.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { runJsonHere } from '../support/in-process.js';
import { scratchFolder } from '../support/scratch.js';

test.each([1, 2, 3, 4])('an entry of a format %i index that lacks a figure is made again, once', (format) => {
  const folders = foldersFor(scratchFolder());
  const sample = new URL('format-1/games/20261225-041226-yvgrt1.jsonl', import.meta.url);
  mkdirSync(folders.finished);
  copyFileSync(sample, gamePath(folders.finished, 'old'));
  const { size, mtimeMs } = statSync(gamePath(folders.finished, 'old'));
  const [whole] = loadHistory(folders).games;
  const entry = {
    stamp: `${size}-${Math.floor(mtimeMs)}`,
    play: '',
    game: { ...whole, usefulClicks: undefined },
  };
  writeFileSync(folders.indexFile, `{"format":${format}}\n${JSON.stringify(entry)}\n`);

  expect(loadHistory(folders).games).toEqual([whole]);
  expect(readFileSync(folders.indexFile, 'utf8')).toMatch(/^\{"format":4\}\n.*\n$/);
  expect(loadHistory(folders, expect.unreachable).games).toEqual([whole]);
});

test('what format 4 stored opens whole', async () => {
  const home = scratchFolder();
  cpSync(new URL('format-4', import.meta.url), home, { recursive: true });
  const expected = JSON.parse(readFileSync(join(home, 'expected-stats.json'), 'utf8'));
  expect(expected.games).toHaveLength(3);
  expect(await runJsonHere(['stats', '--json'], { home })).toMatchObject([expected]);
});

test('a race that format 4 stored opens with its ghost', () => {
  const [{ path }] = listAll(
    foldersFor(fileURLToPath(new URL('race-4', import.meta.url))),
    expect.unreachable,
  );
  expect(readGameFile(path).ghost).toEqual([
    { timeMs: 0, share: 0.25 },
    { timeMs: 497, share: 0.5 },
  ]);
});
