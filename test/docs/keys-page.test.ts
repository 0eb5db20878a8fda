import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as keys from '../../src/tui/keys/tables.js';
import { KEYS_PAGE, keysPage } from './keys-page.js';

test('docs/reference/keys.md matches the key tables; npm run docs rewrites it', () => {
  expect(readFileSync(KEYS_PAGE, 'utf8')).toBe(keysPage());
});

test.each(Object.entries(keys).filter(([name]) => name.endsWith('Keys')))(
  'no key in %s has two meanings',
  (_, table) => {
    const bound = table.flatMap((group) => Object.values(group.keys).flat());
    expect(bound).toEqual([...new Set(bound)]);
  },
);
