import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/game/random.js';
import { gradeNames } from '../../src/game/rules.js';
import { levels, settingsWith } from '../../src/game/settings.js';
import { dealSolvable, shortfallOf } from '../../src/solver/deal/dealer.js';
import { knownShortfall } from '../../src/solver/deal/grade-limits.js';
import { cell } from '../support/boards.js';
import { referenceGrade } from '../support/reference-grader.js';
import { neighbours } from '../support/reference-solver.js';
import { rounds } from '../support/soak.js';

const graded = (height, width, mines, grade) => settingsWith({ height, width, mines }, { grade });
const sizes = [...Object.values(levels).map(Object.values), [10, 10, 10], [9, 9, 30]];

test.each(sizes.flatMap((size) => gradeNames.map((grade) => [...size, grade])))(
  'an independent solver finds %ix%i with %i %s, from any first cell',
  (height, width, mines, grade) => {
    fc.assert(
      fc.property(fc.nat(height - 1), fc.nat(width - 1), fc.string(), (row, col, seed) => {
        const layout = dealSolvable(graded(height, width, mines, grade), { row, col }, seededRandom(seed));
        const first = row * width + col;
        expect(layout.mineAt.filter(Boolean)).toHaveLength(mines);
        expect([first, ...neighbours(layout, first)].filter((index) => layout.mineAt[index])).toEqual([]);
        expect(referenceGrade(layout, { row, col })).toBe(grade);
      }),
      { numRuns: rounds(1, 4), examples: [[0, 0, 'corner']] },
    );
  },
);

/** The reference's grade for every layout of a 4x4 board with three mines and an opening in its corner. */
function smallLayouts() {
  const free = [2, 3, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
  const triples = free.flatMap((a) => free.flatMap((b) => free.map((c) => [a, b, c])));
  return triples
    .filter(([a, b, c]) => a < b && b < c)
    .map((mines) => Uint8Array.from({ length: 16 }, (_, index) => Number(mines.includes(index))))
    .map((mineAt) => [
      mineAt.join(''),
      referenceGrade({ height: 4, width: 4, mines: 3, mineAt }, cell(1, 1)),
    ]);
}

test.each(['easy', 'medium', 'hard'])('every %s board is equally likely', (grade) => {
  const counts = new Map(smallLayouts().flatMap(([key, own]) => (own === grade ? [[key, 0]] : [])));
  const { size } = counts;
  const each = rounds(10, 40);
  const random = seededRandom('fair');
  for (let draw = 0; draw < size * each; draw++) {
    const key = dealSolvable(graded(4, 4, 3, grade), cell(1, 1), random).mineAt.join('');
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  expect(chiSquare).toBeLessThan(size + 4 * Math.sqrt(2 * size));
});

describe('a size that cannot have the grade', () => {
  test.each([
    [5, 5, 3, 'evil', 'hard'],
    [1, 9, 1, 'hard', 'easy'],
    [2, 2, 1, 'easy', undefined],
  ])('%ix%i with %i is not dealt %s, and offers %s', (height, width, mines, grade, nearest) => {
    const deal = [graded(height, width, mines, grade), cell(1, 1)];
    expect(dealSolvable(...deal, seededRandom('none'))).toBeUndefined();
    expect(shortfallOf(...deal, 'none')).toEqual({ nearest });
  });

  test('a grade that is slow to find is still offered, and then dealt', () => {
    const [first, seed] = [cell(1, 16), 'd'];
    expect(shortfallOf(graded(1, 30, 6, 'hard'), first, seed)).toEqual({ nearest: 'easy' });
    expect(referenceGrade(dealSolvable(graded(1, 30, 6, 'easy'), first, seededRandom(seed)), first)).toBe(
      'easy',
    );
  });

  test.each([
    [4, 4, 2, 'evil', 'hard'],
    [1, 500, 3, 'medium', 'easy'],
    [2, 2, 1, 'easy', undefined],
  ])(
    '%ix%i with %i is known beforehand not to be %s, and offers %s',
    (height, width, mines, grade, nearest) => {
      expect(knownShortfall(graded(height, width, mines, grade))).toEqual({ nearest });
    },
  );

  test.each([
    [4, 4, 3, 'hard'],
    [9, 9, 3, 'evil'],
    [1000, 1000, 1, 'evil'],
    [1000, 1000, 500_000, 'evil'],
    [2, 2, 1, undefined],
  ])('nothing is claimed beforehand of %ix%i with %i as %s', (...settings) => {
    expect(knownShortfall(graded(...settings))).toBeUndefined();
  });

  test('no single row is harder than easy, whatever its mines and start', () => {
    const grades = new Set();
    for (let bits = 1; bits < 2 ** 8; bits++) {
      const mineAt = Uint8Array.from({ length: 8 }, (_, col) => (bits >> col) & 1);
      const layout = { height: 1, width: 8, mines: mineAt.filter(Boolean).length, mineAt };
      for (const [col, mine] of mineAt.entries()) {
        const opens = !mine && !mineAt[col - 1] && !mineAt[col + 1];
        if (opens || (!mine && layout.mines > 5)) grades.add(referenceGrade(layout, { row: 0, col }));
      }
    }
    expect(grades).toEqual(new Set(['easy', null]));
  });
});
