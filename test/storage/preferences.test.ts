import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { savePreferences } from '../../src/storage/preferences.js';
import { scratchFile } from '../support/scratch.js';

test('keys that this release does not know survive a save', () => {
  const path = scratchFile('preferences.json', '{"format":1,"theme":"dark","sound":{"volume":3}}');
  savePreferences(path, { theme: 'light' }, expect.unreachable);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ format: 1, theme: 'light', sound: { volume: 3 } });
});
