import { expect, test } from 'vitest';
import { levelOf, sizeProblem } from '../../src/game/settings.js';

test.each([
  [1, 2, 1],
  [1000, 1000, 999_999],
])('%ix%i with %i is allowed', (height, width, mines) => {
  expect(sizeProblem({ height, width, mines })).toBeUndefined();
});

test.each([
  [0, 5, 1, 'height'],
  [5, 1001, 1, 'width'],
  [5, 5, 0, '1 to 24 mines'],
  [5, 5, 2.5, 'whole number'],
  [1, 1, 1, 'no room'],
])('%ix%i with %d is refused', (height, width, mines, reason) => {
  expect(sizeProblem({ height, width, mines })).toContain(reason);
});

test('a level is its height, its width and its mines', () => {
  expect(levelOf({ height: 16, width: 30, mines: 99 })).toBe('expert');
  expect(levelOf({ height: 16, width: 30, mines: 98 })).toBeUndefined();
  expect(levelOf({ height: 30, width: 16, mines: 99 })).toBeUndefined();
});
