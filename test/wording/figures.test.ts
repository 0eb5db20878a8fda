import { expect, test } from 'vitest';
import { aPercent } from '../../src/wording/figures.js';

test.each([
  [0.011, 'a 1.1%'],
  [0.082, 'an 8.2%'],
  [0.111, 'an 11.1%'],
  [0.18, 'an 18%'],
  [0.28, 'a 28%'],
  [0.83, 'an 83%'],
  [1, 'a 100%'],
  [0.0001, 'an under 0.1%'],
  [0.9999, 'an over 99.9%'],
])('the article before %d is the one that is spoken', (chance, words) => {
  expect(aPercent(chance)).toBe(words);
});
