import { expect, test } from 'vitest';
import { Keymap } from '../../src/tui/keys/keymap.js';
import { boardKeys } from '../../src/tui/keys/tables.js';

test.each([
  ['F', 'flag'],
  ['Q', 'quit'],
  ['H', 'jump-left'],
  ['а', 'flag'],
  ['А', 'flag'],
  ['р', 'left'],
  ['Р', 'jump-left'],
  ['ь', 'flag-switch'],
  ['і', 'size'],
  ['φ', 'flag'],
  ['כ', 'flag'],
  ['é', undefined],
  ['M-n', undefined],
])('on the board %s means %s', (key, action) => {
  expect(Keymap.of(boardKeys).actionFor(key)).toBe(action);
});
