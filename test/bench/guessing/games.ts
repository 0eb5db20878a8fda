import { dealAtRandom } from '../../../src/game/dealer.js';
import { Grid } from '../../../src/game/grid.js';
import { neighbourCounts } from '../../../src/game/layout.js';
import { COVERED } from '../../../src/game/position.js';
import { seededRandom } from '../../../src/game/random.js';
import { chanceAt } from '../../../src/solver/count/chances.js';
import { solveRealPosition } from '../../../src/solver/count/odds.js';
import { OPEN } from '../../../src/solver/deduce/knowledge.js';
import { Clearing } from '../../../src/solver/grade/clearing.js';

export const STARTS = {
  corner: { firstClick: 'safe', first: { row: 0, col: 0 } },
  opening: { firstClick: 'opening', first: { row: 3, col: 3 } },
};
/** Positions with so few open cells come up again and again, and a strategy always answers them alike. */
const MOST_CELLS_REMEMBERED = 6;

/**
 * Returns a function that plays a seed: by logic as far as that goes, and then as the strategy guesses. The
 * strategy is given the open numbers alone, as a hint is.
 */
export function playerFor(strategy, size, start) {
  const { firstClick, first } = STARTS[start];
  const grid = new Grid(size.height, size.width);
  const clearing = new Clearing(size);
  const { knowledge } = clearing;
  const guessIn = remembering(strategy);

  return (seed) => {
    dealAtRandom(grid, { ...size, firstClick, noGuess: false }, first, seededRandom(seed));
    const { layout } = grid;
    const counts = neighbourCounts(layout);
    let luck = 0;
    clearing.begin(layout, first);
    while (!clearing.advanceFully()) {
      const numbers = new Int8Array(counts.length).fill(COVERED);
      knowledge.board.forEach((cell, index) => {
        if (knowledge.state[cell] === OPEN) numbers[index] = counts[index];
      });
      const { cell, risk } = guessIn({ ...size, numbers });
      const isMine = layout.mineAt[knowledge.board.cellIndexOf(cell)];
      luck += (risk - isMine) * roughStake(knowledge.unknownCount / counts.length);
      if (isMine) return { won: 0, luck };
      knowledge.prove(cell, false);
    }
    return { won: 1, luck };
  };
}

/** About the chance of winning that a guess puts at stake. Luck averages zero however wrong this is. */
function roughStake(shareUnknown) {
  return 0.8 - 0.3 * shareUnknown;
}

function remembering(strategy) {
  const answers = new Map();
  const answer = (position) => {
    const solved = solveRealPosition(position);
    const cell = strategy(solved);
    return { cell, risk: chanceAt(solved, cell) };
  };
  return (position) => {
    const { numbers } = position;
    const open = [];
    for (let index = 0; index < numbers.length; index++) {
      if (numbers[index] !== COVERED) open.push(index);
    }
    if (open.length > MOST_CELLS_REMEMBERED) return answer(position);
    const key = open.map((index) => `${index}:${numbers[index]}`).join();
    if (!answers.has(key)) answers.set(key, answer(position));
    return answers.get(key);
  };
}
