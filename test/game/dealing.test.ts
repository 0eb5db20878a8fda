import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '../../src/game/grid.js';
import { seededRandom } from '../../src/game/random.js';
import { protectedCells, sizeProblem } from '../../src/game/settings.js';
import { dealtGame, play } from '../support/boards.js';
import { rounds } from '../support/soak.js';

const anyDeal = fc
  .record({ height: fc.integer({ min: 1, max: 14 }), width: fc.integer({ min: 2, max: 14 }) })
  .chain(({ height, width }) =>
    fc.record({
      height: fc.constant(height),
      width: fc.constant(width),
      mines: fc.integer({ min: 1, max: height * width - 1 }),
      firstClick: fc.constantFrom('opening', 'safe', 'any'),
      row: fc.nat(height - 1),
      col: fc.nat(width - 1),
      seed: fc.string(),
    }),
  );

const reveal = (deal) => play(dealtGame(deal, deal.seed), `reveal ${deal.row + 1} ${deal.col + 1}`);

test('a board has exactly the mines asked for', () => {
  fc.assert(
    fc.property(anyDeal, (deal) => reveal(deal).layout.mineAt.filter(Boolean).length === deal.mines),
    { numRuns: rounds(100, 500) },
  );
});

test('the first reveal is safe unless the rule is any, and a blank where an opening fits', () => {
  fc.assert(
    fc.property(anyDeal, (deal) => {
      const view = reveal(deal).grid.viewOf(deal);
      if (deal.firstClick !== 'any') expect(view).toBeTypeOf('number');
      if (deal.firstClick === 'opening' && deal.mines <= deal.height * deal.width - 9) expect(view).toBe(0);
    }),
    { numRuns: rounds(100, 500) },
  );
});

test('every cell of 4x4 with 15 mines wins, unless the rule is any', () => {
  const outcomes = (firstClick) =>
    Array.from(
      { length: 16 },
      (_, index) =>
        reveal({ height: 4, width: 4, mines: 15, firstClick, row: index >> 2, col: index & 3, seed: 's' })
          .status,
    );
  expect(new Set([...outcomes('opening'), ...outcomes('safe')])).toEqual(new Set(['won']));
  expect(outcomes('any').filter((status) => status === 'lost')).toHaveLength(15);
});

test.each([
  ['any', 220],
  ['safe', 165],
  ['opening', 56],
])('with first click %s, all %i layouts of 3x4 with 3 mines are equally likely', (firstClick, layouts) => {
  const each = rounds(20, 200);
  const draws = each * layouts;
  const counts = new Map();
  for (let draw = 0; draw < draws; draw++) {
    const key = reveal({
      height: 3,
      width: 4,
      mines: 3,
      firstClick,
      row: 0,
      col: 0,
      seed: `game ${draw}`,
    }).layout.mineAt.join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  expect(counts.size).toBe(layouts);
  expect(chiSquare).toBeLessThan(layouts + 4 * Math.sqrt(2 * layouts));
});

test('randomFillGrid hides ten mines unless told otherwise', () => {
  const grid = new Grid(6, 7);
  grid.randomFillGrid(seededRandom('ten'));
  expect(
    grid
      .displayGridData()
      .flat()
      .filter((view) => view === 'mine'),
  ).toHaveLength(10);
  expect(new Set(grid.displayGrid().flat())).toEqual(new Set(['covered']));
});

test('the seed decides the board', () => {
  const mines = (seed) => play(dealtGame({}, seed), 'reveal 5 5').layout.mineAt;
  expect(mines('a')).toEqual(mines('a'));
  expect(mines('a')).not.toEqual(mines('b'));
});

test('3x3 refuses 20 mines and 9, and takes 8', () => {
  const size = (mines) => ({ height: 3, width: 3, mines });
  expect(sizeProblem(size(20))).toContain('1 to 8');
  expect(sizeProblem(size(9))).toContain('1 to 8');
  expect(sizeProblem(size(8))).toBeUndefined();
  expect(protectedCells({ ...size(8), firstClick: 'opening' }, { row: 1, col: 1 })).toEqual([4]);
});
