import { chanceAt, learnCertainties, ROUNDING } from '../count/chances.js';
import type { Solved } from '../count/odds.js';
import type { QuickCounter } from '../count/quick-count.js';
import type { Knowledge } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';

/** The position after a guess has shown one of its numbers. */
export interface GuessOutcome extends Solved {
  /** Given that the guess was safe. */
  readonly chance: number;
}

/**
 * The outcomes of a guess, the likelier ones first as a rule. Each overwrites `scratch`, and so the one
 * before it. Some are missing if the counter's budget runs out.
 */
export function* outcomesOf(
  { knowledge, chances }: Solved,
  cell: PaddedIndex,
  counter: QuickCounter,
  scratch: Knowledge,
): Generator<GuessOutcome, void> {
  const safety = 1 - chanceAt(knowledge, chances, cell);
  const neighbours = knowledge.unknownNeighbours(cell);
  let expected = 0;
  for (const neighbour of neighbours) expected += chanceAt(knowledge, chances, neighbour);
  const knownMines = -knowledge.need[cell];

  let chanceLeft = 1;
  for (const moreMines of nearestFirst(expected, neighbours.length)) {
    if (chanceLeft < ROUNDING || counter.budget.steps < 0) return;
    scratch.copyFrom(knowledge);
    scratch.open(cell, knownMines + moreMines);
    const next = counter.count(scratch);
    if (!next) continue;
    learnCertainties(scratch, next);
    const chance = Math.exp(next.logWays - chances.logWays) / safety;
    chanceLeft -= chance;
    yield { knowledge: scratch, chances: next, chance };
  }
}

/** The whole numbers from 0 to `most`, by their distance from `middle`. */
function nearestFirst(middle: number, most: number): number[] {
  const numbers: number[] = [];
  let below = Math.floor(middle);
  let above = below + 1;
  while (below >= 0 || above <= most) {
    const takesBelow = above > most || (below >= 0 && middle - below <= above - middle);
    numbers.push(takesBelow ? below-- : above++);
  }
  return numbers;
}
