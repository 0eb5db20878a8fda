import { expect } from 'vitest';

export const minesOf = ({ mineAt }) => [...mineAt.keys()].filter((cell) => mineAt[cell]);

/** Checks by a chi-squared test that `draw` gives each of these lists of mines, and no other, equally often. */
export function expectEvenDraws(mineLists, each, draw) {
  const counts = new Map(mineLists.map((mines) => [String(mines), 0]));
  for (let round = 0; round < each * mineLists.length; round++) {
    const key = String(minesOf(draw(round)));
    if (!counts.has(key)) expect.unreachable(`Mines at ${key} do not fit.`);
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  const freedom = mineLists.length - 1;
  // An even draw exceeds this bound less than once in 20,000 runs, however few the layouts.
  expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom) + 10);
}
