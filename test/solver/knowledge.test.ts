import { expect, test } from 'vitest';
import { Knowledge, MINE, SAFE } from '../../src/solver/deduce/knowledge.js';
import { cell, positionFrom } from '../support/boards.js';

function deduced(rows, mines) {
  const knowledge = Knowledge.of(positionFrom(rows, mines));
  knowledge.deduce();
  return knowledge;
}

const cellsIn = (knowledge, state) => knowledge.cellsIn(state).map((index) => knowledge.board.cellOf(index));

// Counting finds these too, so only here does it show if the cheap rule stops working.
test('two numbers that overlap decide 1-2-1 without counting', () => {
  const knowledge = deduced(['...', '121'], 2);
  expect(cellsIn(knowledge, MINE)).toEqual([cell(1, 1), cell(1, 3)]);
  expect(cellsIn(knowledge, SAFE)).toEqual([cell(1, 2)]);
});

test('what is supposed in a copy leaves the original as it was', () => {
  const knowledge = deduced(['0..'], 1);
  const safe = knowledge.board.at(0, 1);
  const copy = knowledge.clone();
  copy.open(safe, 1);
  copy.deduce();
  expect([copy.nextSafeCell(), copy.minesLeft]).toEqual([undefined, 0]);
  expect([knowledge.nextSafeCell(), knowledge.minesLeft]).toEqual([safe, 1]);
});

test('a mine taken from under a cell changes the numbers around it and the total', () => {
  const knowledge = deduced(['.1...'], 2);
  knowledge.changeMines(knowledge.board.at(0, 0), -1);
  knowledge.deduce();
  expect([cellsIn(knowledge, SAFE), knowledge.minesLeft]).toEqual([[cell(1, 1), cell(1, 3)], 1]);
});
