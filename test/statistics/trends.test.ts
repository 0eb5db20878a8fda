import { expect, test } from 'vitest';
import { trendOf, trendsOf } from '../../src/statistics/trends.js';
import { squeezed } from '../../src/tui/widgets/chart.js';

test('a rolling average takes what there is until its window is full', () => {
  expect(trendOf([2, 4, 6, 11, 1], Number, 3).averages).toEqual([2, 3, 4, 7, 6]);
});

test('times and speeds are of wins alone, and the win rate of every ranked game', () => {
  const game = (outcome, timeMs) => ({ outcome, timeMs, bbbv: 20, cleared: 20, dated: true });
  const ranked = [game('won', 10_000), game('lost', 1000), game('abandoned', 500), game('won', 5000)];
  const { timeMs, speed, winRate } = trendsOf(ranked);
  expect([timeMs.values, speed.values]).toEqual([
    [10_000, 5000],
    [2, 4],
  ]);
  expect(winRate.averages).toEqual([1, 1 / 2, 1 / 3, 1 / 2]);
});

test('a chart with too few columns averages every game into one of them', () => {
  expect(squeezed([1, 3, 5, 7, 9], 2)).toEqual([2, 7]);
  expect(squeezed([1, 3], 5)).toEqual([1, 3]);
});
