import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { savePreferences } from '../../src/storage/preferences.js';
import { Store } from '../../src/storage/store.js';
import { scratchFile } from '../support/scratch.js';

test('keys that this release does not know survive a save', () => {
  const path = scratchFile('preferences.json', '{"format":1,"theme":"dark","sound":{"volume":3}}');
  savePreferences(path, { theme: 'light' });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ format: 1, theme: 'light', sound: { volume: 3 } });
});

test('choices that cannot be saved hold for the run, and are saved in order once they can be', () => {
  const obstacle = scratchFile('home', 'a file where the folder should be');
  const store = new Store(foldersFor(obstacle));
  store.remember({ theme: 'light', questionMarks: true });
  expect([store.preferences.theme, store.notices]).toEqual([
    'light',
    [expect.stringContaining('Cannot save')],
  ]);
  rmSync(obstacle);
  store.remember({ theme: 'classic' });
  store.retry();
  expect(new Store(store.folders).preferences).toMatchObject({ theme: 'classic', questionMarks: true });
});
