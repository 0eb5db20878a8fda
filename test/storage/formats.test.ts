import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { gamePath } from '../../src/storage/games/names.js';
import { loadHistory } from '../../src/storage/history/history.js';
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
