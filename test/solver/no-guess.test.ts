import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '../../src/game/grid.js';
import { seededRandom } from '../../src/game/random.js';
import { dealNoGuess } from '../../src/solver/deal/no-guess.js';
import { Clearing } from '../../src/solver/grade/clearing.js';
import { cell, layoutFrom } from '../support/boards.js';
import { clearsByLogic, neighbours } from '../support/reference-solver.js';
import { isSoak, rounds } from '../support/soak.js';

const deal = (size, first, random) => dealNoGuess({ size, first, random });

function isClearedByLogic(layout, first) {
  const clearing = new Clearing(layout);
  clearing.begin(layout, first);
  return clearing.advanceFully();
}

test.each([
  [9, 9, 10, rounds(5, 30)],
  [16, 16, 40, rounds(2, 10)],
  [16, 30, 99, rounds(1, 5)],
  [16, 30, 170, rounds(1, 3)],
  [9, 9, 35, rounds(3, 20)],
  [6, 6, 20, rounds(5, 30)],
  [4, 60, 45, rounds(1, 10)],
  isSoak ? [100, 100, 2000, 1] : [40, 40, 360, 1],
])('an independent solver clears %ix%i with %i, from any first cell', (height, width, mines, numRuns) => {
  fc.assert(
    fc.property(fc.nat(height - 1), fc.nat(width - 1), fc.string(), (row, col, seed) => {
      const layout = deal({ height, width, mines }, { row, col }, seededRandom(seed));
      const first = row * width + col;
      expect(layout.mineAt.filter(Boolean)).toHaveLength(mines);
      expect([first, ...neighbours(layout, first)].filter((index) => layout.mineAt[index])).toEqual([]);
      expect(clearsByLogic(layout, { row, col })).toBe(true);
    }),
    { numRuns },
  );
});

// On the dense board the mine count more often decides by leaving too few safe cells.
test.each([
  [6, 7, rounds(100, 500)],
  [4, 7, rounds(200, 1000)],
])(
  'of side %i with %i mines, the dealer accepts exactly what an independent solver clears',
  (side, mines, length) => {
    const random = seededRandom('complete');
    const grid = new Grid(side, side);
    const verdicts = Array.from({ length }, () => {
      grid.randomFillGrid(random, mines, [0, 1, side, side + 1]);
      const verdict = isClearedByLogic(grid.layout, cell(1, 1));
      expect(verdict).toBe(clearsByLogic(grid.layout, cell(1, 1)));
      return verdict;
    });
    expect(new Set(verdicts).size).toBe(2);
  },
);

test('every solvable board is equally likely', () => {
  const random = seededRandom('fair');
  const counts = new Map();
  const draws = rounds(2000, 12_000);
  for (let draw = 0; draw < draws; draw++) {
    const key = deal({ height: 4, width: 4, mines: 3 }, cell(1, 1), random).mineAt.join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const mean = draws / counts.size;
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  expect(chiSquare).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
});

test('a board that ends in a 50/50 needs a guess, and one that the mine count decides does not', () => {
  expect(isClearedByLogic(layoutFrom(['...*', '....']), cell(1, 1))).toBe(false);
  expect(isClearedByLogic(layoutFrom(['..*..']), cell(1, 1))).toBe(true);
});

test.runIf(isSoak)('1000x1000 with 150000 is reached', () => {
  const layout = deal({ height: 1000, width: 1000, mines: 150_000 }, cell(50, 50), seededRandom('large'));
  expect(layout.mineAt.filter(Boolean).length).toBe(150_000);
  expect(isClearedByLogic(layout, cell(50, 50))).toBe(true);
});

// If a repair may move a mine into the opening, a deal like these can loop for ever.
test('repairs on a narrow, dense board end, and leave the opening clear', () => {
  for (let index = 0; index < rounds(6, 200); index++) {
    const layout = deal({ height: 4, width: 20, mines: 32 }, cell(2, 2), seededRandom(`r${index}`));
    expect([21, ...neighbours(layout, 21)].filter((near) => layout.mineAt[near])).toEqual([]);
  }
});

test('it gives up where no such board exists', () => {
  expect(deal({ height: 2, width: 2, mines: 1 }, cell(1, 1), seededRandom('none'))).toBeUndefined();
});
