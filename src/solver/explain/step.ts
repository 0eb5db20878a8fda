import type { Cell } from '../../game/geometry.js';
import type { Clue, Reading } from './readings.js';
import { difficultyOf, type Technique } from './techniques.js';

/** One move of a proof. It is plain data, and serves hints, drills and their wording alike. */
export interface Step {
  readonly technique: Technique;
  /**
   * The order matters. In a pair, the mines found are beside the second number alone; if none are found, the
   * safe cells are. A wall's numbers are in line order. Of three numbers, the middle one overlaps both
   * others.
   */
  readonly numbers: readonly Clue[];
  /** The mine total, read as one more number that touches every covered cell. Only a count has it. */
  readonly total?: Reading;
  readonly safeCells: readonly Cell[];
  readonly mineCells: readonly Cell[];
  /** For a chain, or a count that is more than a sum: why its one cell cannot be otherwise. */
  readonly refutation?: Refutation | 'every-arrangement';
}

/** What is claimed, or supposed, of a cell. */
export interface Claim {
  readonly cell: Cell;
  readonly isMine: boolean;
}

/** A supposition, what follows from it link by link, and the contradiction that it ends in. */
export interface Refutation {
  readonly supposed: Claim;
  readonly links: readonly Step[];
  readonly contradiction: Contradiction;
}

/**
 * One number that cannot be met, or a pair whose second needs more than the first allows. With `total`,
 * the numbers share no cell, and leave too many mines or too few.
 */
export interface Contradiction {
  readonly numbers: readonly Clue[];
  readonly total?: Reading;
}

export function readingsUsedBy({ numbers, total }: Step | Contradiction): readonly Reading[] {
  return total ? [...numbers, total] : numbers;
}

export function cellsSettledBy(step: Step): Cell[] {
  return [...step.safeCells, ...step.mineCells];
}

export function settle(settled: Map<Cell, boolean>, step: Step): Map<Cell, boolean> {
  for (const cell of step.safeCells) settled.set(cell, false);
  for (const cell of step.mineCells) settled.set(cell, true);
  return settled;
}

/** The cells that a step takes as settled by earlier ones. */
export function premisesOf(step: Step): readonly Cell[] {
  if (step.technique === 'all-mines') return step.numbers[0].knownSafe;
  if (step.technique === 'all-found') return step.numbers[0].knownMines;
  return readingsUsedBy(step).flatMap(({ knownMines, knownSafe }) => [...knownMines, ...knownSafe]);
}

/** The first of the steps with the hardest technique. */
export function hardestOf(steps: readonly Step[]): Step {
  return steps.reduce((hardest, step) =>
    difficultyOf(step.technique) > difficultyOf(hardest.technique) ? step : hardest,
  );
}

/** A step that tries every arrangement counts as this long, so that one which can be explained always wins. */
const LENGTH_OF_UNTOLD = 1000;

/** About how long a step takes to tell. A link counts once for each of its numbers. */
export function lengthOf({ refutation }: Step): number {
  if (!refutation) return 1;
  if (refutation === 'every-arrangement') return LENGTH_OF_UNTOLD;
  const parts = [...refutation.links, refutation.contradiction];
  return parts.reduce((length, part) => length + part.numbers.length, 2);
}
