import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeImpossibility } from '../../src/cli/reports/position.js';
import { solveRealBoard } from '../../src/solver/count/chances.js';
import { computeOdds, oddsOf, solve } from '../../src/solver/count/odds.js';
import { chanceFrom } from '../../src/solver/count/tally.js';
import { Knowledge } from '../../src/solver/deduce/knowledge.js';
import { dealtGame, latticePosition, play, positionFrom } from '../support/boards.js';
import { bruteForceOdds } from '../support/reference-solver.js';
import { hasSamples, oddsSamples } from '../support/samples.js';
import { isSoak, rounds } from '../support/soak.js';

test.skipIf(!hasSamples)('every sample position is right to 1e-9', () => {
  const samples = oddsSamples();
  expect(samples.length).toBeGreaterThan(200);
  for (const { id, rows, mines, odds } of samples) {
    const { exact, chances } = computeOdds(positionFrom(rows, mines));
    const errors = odds
      .flat()
      .map((chance, index) =>
        chance === null ? Number(!Number.isNaN(chances[index])) : Math.abs(chance - chances[index]),
      );
    expect(exact, id).toBe(true);
    expect(Math.max(...errors), id).toBeLessThan(1e-9);
  }
});

const smallPosition = fc
  .record({
    height: fc.integer({ min: 1, max: 4 }),
    width: fc.integer({ min: 2, max: 5 }),
    seed: fc.string(),
    share: fc.nat(50),
    picks: fc.array(fc.nat(), { minLength: 6, maxLength: 14 }),
  })
  .map(({ height, width, seed, share, picks }) => {
    const mines = 1 + Math.floor(((height * width - 2) * share) / 100);
    const game = play(dealtGame({ height, width, mines, firstClick: 'safe' }, seed), 'reveal 1 1');
    const numbers = new Int8Array(height * width).fill(-1);
    for (const index of picks
      .map((pick) => pick % numbers.length)
      .filter((pick) => !game.layout.mineAt[pick])) {
      numbers[index] = game.numberOfMines(Math.floor(index / width), index % width);
    }
    return { height, width, mines, numbers };
  })
  .filter(({ numbers }) => numbers.filter((number) => number < 0).length <= 14);

function expectSameAsBruteForce(position) {
  const expected = bruteForceOdds(position);
  if (!expected) {
    expect(solve(position)).toHaveProperty('impossible');
    return;
  }
  const { chances } = computeOdds(position);
  for (const [cell, chance] of expected) {
    if (chance === 0 || chance === 1) expect(chances[cell]).toBe(chance);
    else expect(chances[cell]).toBeCloseTo(chance, 12);
  }
}

test('odds equal brute force, with certainties exact', () => {
  fc.assert(fc.property(smallPosition, expectSameAsBruteForce), { numRuns: rounds(100, 400) });
});

test('a position with a wrong number or total is refused exactly when no layout fits it', () => {
  fc.assert(
    fc.property(smallPosition, fc.nat(), fc.nat(4), fc.nat(8), (position, place, number, mines) => {
      expectSameAsBruteForce({
        ...position,
        numbers: position.numbers.with(place % position.numbers.length, number),
      });
      expectSameAsBruteForce({ ...position, mines });
    }),
    { numRuns: rounds(100, 300) },
  );
});

test.each([
  [['1.1', '114'], 1, 'the 4 at row 2, column 3 cannot be met by the covered cells'],
  [['..', '12'], 2, /the [12] at row 2, column [12] cannot be met together/],
  [['..', '11'], 2, 'mine total of 2'],
])('the impossible position %j names its cause', (rows, mines, message) => {
  const position = positionFrom(rows, mines);
  expect(describeImpossibility(position, solve(position))).toMatch(message);
});

test('a huge board overflows nothing: its chances add up to its mines', () => {
  const { position } = play(dealtGame({ height: 1000, width: 1000, mines: 150_000 }), 'reveal 500 500');
  const { exact, chances } = computeOdds(position);
  expect(exact).toBe(true);
  expect(chances.reduce((sum, chance) => sum + (chance || 0), 0)).toBeCloseTo(150_000, 3);
});

test('a position too hard to count gets a calibrated estimate that calls nothing certain wrongly', () => {
  const { position, layout } = latticePosition(61);
  const knowledge = Knowledge.of(position);
  // Most of the time goes on using up the usual budget.
  const budget = isSoak ? undefined : { steps: 10_000 };
  const { exact, chances } = oddsOf(solveRealBoard(knowledge, budget));
  const minesWhere = (matches) => [...layout.mineAt].filter((_, index) => matches(chances[index]));
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  expect(exact).toBe(false);
  expect(mean(minesWhere((chance) => chance === 0))).toBe(0);
  expect(minesWhere((chance) => chance === 1)).not.toContain(0);
  expect(mean(minesWhere((chance) => chance > 0.1 && chance < 0.2))).toBeCloseTo(0.15, 1);
  expect(mean(minesWhere((chance) => chance > 0.45 && chance < 0.55))).toBeCloseTo(0.5, 0.7);
  expect(chances.reduce((sum, chance) => sum + (chance || 0), 0)).toBeCloseTo(position.mines, 0);
});

test.each([
  // One mine in the 3 cells by the corner, and the rest in the 5 or 21 beyond.
  [['1..', '...', '...'], 3, 3 * ((5 * 4) / 2)],
  [['1....', '.....', '.....', '.....', '.....'], 4, 3 * ((21 * 20 * 19) / 6)],
])('%j with %i mines fits %i layouts', (rows, mines, layouts) => {
  expect(Math.exp(solve(positionFrom(rows, mines)).chances.logWays)).toBeCloseTo(layouts, 3);
});

test('rounding never makes a cell certain', () => {
  expect(chanceFrom(1, 1e-30)).toBeLessThan(1);
  expect(chanceFrom(1e-300, 1e300)).toBeGreaterThan(0);
  expect([chanceFrom(0, 1), chanceFrom(1, 0)]).toEqual([0, 1]);
});
