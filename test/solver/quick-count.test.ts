import { expect, test } from 'vitest';
import { levels } from '../../src/game/settings.js';
import { computeChances } from '../../src/solver/count/chances.js';
import { QuickCounter } from '../../src/solver/count/quick-count.js';
import { Knowledge, UNKNOWN } from '../../src/solver/deduce/knowledge.js';
import { latticePosition } from '../support/boards.js';
import { rounds } from '../support/soak.js';
import { stuckPositions } from '../support/stuck-positions.js';

function figuresOf({ frontier, untouched, logWays }, write) {
  const isCertain = (chance) => chance === 0 || chance === 1 || Number.isNaN(chance);
  const chanceOf = (chance) => (isCertain(chance) ? chance : write(chance));
  const cells = Object.fromEntries([...frontier].map(([cell, chance]) => [cell, chanceOf(chance)]));
  return { cells, untouched: chanceOf(untouched), logWays: write(logWays) };
}

function expectSameCount(counter, knowledge) {
  const quick = counter.count(knowledge.clone());
  const full = computeChances(knowledge);
  if ('unmet' in full) expect(quick).toBeUndefined();
  else expect(figuresOf(quick, Number)).toEqual(figuresOf(full, (figure) => expect.closeTo(figure, 8)));
  return quick !== undefined;
}

test.each([
  ['Expert', levels.expert, rounds(1, 6)],
  ['a small dense board', { height: 6, width: 6, mines: 11 }, rounds(5, 25)],
])('every number that a guess could show is counted as in full: %s', (_, size, games) => {
  const fits = [];
  for (const position of stuckPositions(size, games)) {
    const knowledge = Knowledge.of(position);
    knowledge.deduce();
    const counter = new QuickCounter(knowledge.board, { steps: Infinity });
    const cells = knowledge.cellsIn(UNKNOWN);
    for (const cell of [cells[0], cells[cells.length >> 1]]) {
      for (let number = 0; number <= 8; number++) {
        const outcome = knowledge.clone();
        outcome.open(cell, number);
        fits.push(expectSameCount(counter, outcome));
      }
    }
  }
  expect(fits.filter(Boolean).length).toBeGreaterThan(rounds(15, 100));
  expect(fits).toContain(false);
});

test.each([7, 9, 11, 13])('a tangled frontier is counted too: a lattice of side %i', (side) => {
  const knowledge = Knowledge.of(latticePosition(side).position);
  expect(expectSameCount(new QuickCounter(knowledge.board, { steps: 1e7 }), knowledge)).toBe(true);
});

test('a position too hard to count spends the budget, and gets no estimate', () => {
  const knowledge = Knowledge.of(latticePosition(41).position);
  const budget = { steps: 20_000 };
  expect(new QuickCounter(knowledge.board, budget).count(knowledge)).toBeUndefined();
  expect(budget.steps).toBeLessThan(0);
});
