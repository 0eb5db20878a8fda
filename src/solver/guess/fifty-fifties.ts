import { chanceAt, ROUNDING } from '../count/chances.js';
import type { Solved } from '../count/odds.js';
import type { Budget } from '../count/sweep.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { unavoidableRegion } from './unavoidable.js';

const MOST_CELLS_TRIED = 100;

/** The cells of a 50/50 that nothing can resolve: a pair, a chain of pairs or a box. */
export function findFiftyFifty({ knowledge, chances }: Solved, budget: Budget): PaddedIndex[] | undefined {
  const isEven = (cell: PaddedIndex): boolean =>
    Math.abs(chanceAt(knowledge, chances, cell) - 0.5) < ROUNDING;
  for (const cell of [...chances.frontier.keys()].filter(isEven).slice(0, MOST_CELLS_TRIED)) {
    const region = unavoidableRegion(knowledge, [cell], budget);
    if (region?.every(isEven)) return region;
  }
  return undefined;
}
