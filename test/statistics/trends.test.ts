import { expect, test } from 'vitest';
import { trendOf, trendsOf } from '../../src/statistics/trends.js';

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

test('imported games are charted, but not in the win rate', () => {
  const win = { outcome: 'won', timeMs: 1000, dated: true };
  const { timeMs, winRate } = trendsOf([{ ...win, imported: true }, { ...win, outcome: 'lost' }, win]);
  expect([timeMs.values.length, winRate.values]).toEqual([2, [0, 1]]);
});
