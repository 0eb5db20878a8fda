import { expect, test } from 'vitest';
import { solveRealPosition } from '../../src/solver/count/odds.js';
import { EndgameSearch } from '../../src/solver/guess/endgame-search.js';
import { bestGuess } from '../../src/solver/guess/guess.js';
import { IDEAS } from '../../src/solver/guess/ideas.js';
import { listLayouts } from '../../src/solver/guess/layouts.js';
import { cell, positionFrom } from '../support/boards.js';
import { isSoak } from '../support/soak.js';

/** The idea, a position, its mines, and the guess that the idea leads to. */
const POSITIONS = [
  ['endgames', '12.1 ...2 .... ....', 4, cell(4, 2)],
  ['long-endgames', '012... 01.... 134... ...... ......', 7, cell(5, 4)],
  ['prospects', '111... ..2... ...... ...... ......', 7, cell(1, 4)],
  ['dead-cells', '01.... 12.... ..2... ...... ......', 7, cell(3, 4)],
  ['near-cells', '1111.. ..2... ...... ...... ......', 7, cell(1, 6)],
  ['fifty-fifties', '01.3.21. 02...... 02...... 02...... 01......', 10, cell(1, 3)],
  ['traps', '02.32... 03...... 13...... ..2..... ........', 10, cell(5, 2)],
];

/** Plays out every layout, with no limit on the work. */
function winCounter({ knowledge, chances }) {
  const budget = { steps: Infinity };
  const layouts = listLayouts(knowledge, Math.round(Math.exp(chances.logWays)), budget);
  const search = new EndgameSearch(layouts, 3, budget);
  return (guess) => search.winsOf(layouts.cells.indexOf(guess));
}

test.each(POSITIONS)('%s: the guess changes to one that wins more', (idea, rows, mines, better) => {
  const solved = solveRealPosition(positionFrom(rows.split(' '), mines));
  const guesses = [bestGuess(solved).cell, bestGuess(solved, idea).cell];
  expect(solved.knowledge.board.cellOf(guesses[0])).toEqual(better);
  expect(guesses[1]).not.toBe(guesses[0]);
  if (!isSoak) return;
  const [winsWith, winsWithout] = guesses.map(winCounter(solved));
  expect(winsWith).toBeGreaterThan(winsWithout);
});

test('every idea has a position', () => {
  expect(POSITIONS.map(([idea]) => idea)).toEqual(IDEAS);
});
