import { expect, test } from 'vitest';
import { countSupposed } from '../../src/solver/count/chances.js';
import { Knowledge } from '../../src/solver/deduce/knowledge.js';
import { latticePosition } from '../support/boards.js';

test('a position too hard to count spends the budget, and gets no estimate', () => {
  const knowledge = Knowledge.of(latticePosition(41).position);
  const budget = { steps: 20_000 };
  expect(countSupposed(knowledge, budget)).toBeUndefined();
  expect(budget.steps).toBeLessThan(0);
});
