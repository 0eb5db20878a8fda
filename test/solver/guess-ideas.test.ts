import { expect, test } from 'vitest';
import { solveRealPosition } from '../../src/solver/count/odds.js';
import { EndgameSearch } from '../../src/solver/guess/endgame-search.js';
import { bestGuess } from '../../src/solver/guess/guess.js';
import { listLayouts } from '../../src/solver/guess/layouts.js';
import { cell, positionFrom } from '../support/boards.js';
import { isSoak } from '../support/soak.js';

/** Each row has an idea, a position, its mines, the guess that the idea leads to, and the guess without it. */
const POSITIONS = [
  ['endgames', '12.1 ...2 .... ....', 4, cell(4, 2), cell(4, 3)],
  ['long-endgames', '012... 01.... 134... ...... ......', 7, cell(5, 4), cell(5, 3)],
  ['prospects', '111... ..2... ...... ...... ......', 7, cell(1, 4), cell(2, 4)],
  ['dead-cells', '01.... 12.... ..2... ...... ......', 7, cell(3, 4), cell(4, 1)],
  ['near-cells', '1111.. ..2... ...... ...... ......', 7, cell(1, 6), cell(2, 4)],
  ['fifty-fifties', '01.3.21. 02...... 02...... 02...... 01......', 10, cell(1, 3), cell(1, 8)],
  ['traps', '02.32... 03...... 13...... ..2..... ........', 10, cell(5, 2), cell(5, 4)],
];

/** Plays out every layout, with no limit on the work. */
function winCounter({ knowledge, chances }) {
  const budget = { steps: Infinity };
  const layouts = listLayouts(knowledge, Math.round(Math.exp(chances.logWays)), budget);
  const search = new EndgameSearch(layouts, 3, budget);
  return (guess) => search.winsOf(layouts.cells.indexOf(guess));
}

test.each(POSITIONS)('%s: the guess is the one that wins more', (_, rows, mines, better, worse) => {
  const solved = solveRealPosition(positionFrom(rows.split(' '), mines));
  const { board } = solved.knowledge;
  const guess = bestGuess(solved).cell;
  expect(board.cellOf(guess)).toEqual(better);
  if (!isSoak) return;
  const winsOf = winCounter(solved);
  expect(winsOf(guess)).toBeGreaterThan(winsOf(board.at(worse.row, worse.col)));
});
