import type { Part } from '../deduce/frontier.js';
import type { Knowledge } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import type { Chances } from './chances.js';
import { logOddsOf } from './estimate.js';
import { type Budget, isSweep, sweepPart } from './sweep.js';
import { Tally } from './tally.js';

/**
 * An estimate whose cost does not grow with the board: it counts these few numbers alone, and gives every
 * other cell the density of the mines that are left.
 */
export function estimateFrom(knowledge: Knowledge, numbers: Part, budget: Budget): Chances {
  const { minesLeft, unknownCount } = knowledge;
  const stepsBefore = budget.steps;
  const frontier = new Map<PaddedIndex, number>();
  const sweep = numbers.length > 0 ? sweepPart(numbers, budget) : 'too-hard';
  if (isSweep(sweep)) {
    const logOdds = logOddsOf(minesLeft, unknownCount);
    const tally = new Tally(sweep, logOdds);
    const logOutside = tally.count().logWays.map((_, mines) => mines * logOdds);
    tally.writeChances(logOutside, frontier);
  }
  return {
    exact: false,
    frontier,
    untouched: minesLeft / unknownCount,
    logWays: Number.NaN,
    steps: stepsBefore - budget.steps,
  };
}
