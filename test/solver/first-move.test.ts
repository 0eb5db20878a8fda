import { expect, test } from 'vitest';
import { defaultSettings, levels } from '../../src/game/settings.js';
import { goodFirstMove } from '../../src/solver/guess/first-move.js';
import { cell } from '../support/boards.js';

test.each([
  ['near a corner when an opening is promised', levels.expert, cell(3, 3)],
  ['in a corner when only the cell is safe', { ...levels.expert, firstClick: 'safe' }, cell(1, 1)],
  ['in a corner when nothing is promised', { ...levels.expert, firstClick: 'any' }, cell(1, 1)],
  ['on a narrow board', { height: 1, width: 20, mines: 3 }, cell(1, 3)],
  ['in a corner when only that has room for an opening', { height: 5, width: 5, mines: 20 }, cell(1, 1)],
])('the first move is %s', (_, settings, expected) => {
  expect(goodFirstMove({ ...defaultSettings, ...settings })).toEqual(expected);
});
