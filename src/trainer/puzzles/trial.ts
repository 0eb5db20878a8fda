import { pairAndWallSteps, threeNumberSteps } from '../../solver/explain/rules/patterns.js';
import type { Technique } from '../../solver/explain/techniques.js';
import { difficultyOf, techniques } from '../../solver/explain/techniques.js';
import type { Rehearsal } from '../drills/rehearsal.js';
import type { Puzzle } from './puzzle.js';

/** With more undecided cells than this, the mine total is no help to a person. */
const MOST_CELLS_TO_COUNT = 16;

/** How far logic got on a draft of a puzzle, and what it took. */
export interface Trial {
  readonly undecided: number;
  /** How often single numbers ran out. */
  readonly moments: number;
  /** How often the puzzle's own technique was then the easiest way on. */
  readonly ownMoments: number;
}

/**
 * Plays until something harder than the puzzle's technique is needed. A `learner` uses nothing harder on the way.
 * Under `grades`, all that the pairs or the position prove is taken at once, as the grades prescribe.
 */
export function tryOut(puzzle: Puzzle, player: 'learner' | 'grades', rehearsal: Rehearsal): Trial {
  const [first, ...others] = puzzle.openCells;
  rehearsal.begin(puzzle.layout, first);
  for (const cell of others) rehearsal.settle(cell, false);
  const hardest = difficultyOf(puzzle.technique);
  let moments = 0;
  let ownMoments = 0;
  for (rehearsal.advanceBySingles(); !rehearsal.isCleared; rehearsal.advanceBySingles()) {
    const undecided = rehearsal.undecidedCount;
    const easiest =
      byPairs(rehearsal, player === 'learner' ? hardest : Infinity) ??
      beyondPairs(rehearsal, hardest, player);
    if (!easiest || difficultyOf(easiest) > hardest) return { undecided, moments, ownMoments };
    moments++;
    if (easiest === puzzle.technique) ownMoments++;
  }
  return { undecided: 0, moments, ownMoments };
}

/** Returns the easiest pattern that there was. */
function byPairs(rehearsal: Rehearsal, hardest: number): Technique | undefined {
  const steps = pairAndWallSteps(rehearsal.clues());
  for (const step of steps) if (difficultyOf(step.technique) <= hardest) rehearsal.take(step);
  return techniques.find((technique) => steps.some((step) => step.technique === technique));
}

/** Nothing unless it finds a safe cell. */
function beyondPairs(
  rehearsal: Rehearsal,
  hardest: number,
  player: 'learner' | 'grades',
): Technique | undefined {
  if (hardest < difficultyOf('three-numbers')) return undefined;
  const easiest = easiestBeyondPairs(rehearsal, hardest);
  if (easiest && player === 'grades') rehearsal.proveEverything();
  return rehearsal.knowledge.nextSafeCell() === undefined ? undefined : easiest;
}

function easiestBeyondPairs(rehearsal: Rehearsal, hardest: number): Technique | undefined {
  const steps = threeNumberSteps(rehearsal.clues());
  for (const step of steps) rehearsal.take(step);
  if (steps.length > 0) return 'three-numbers';
  if (hardest >= difficultyOf('chain') && rehearsal.useAllNumbers()) return 'chain';
  const mayCount = hardest >= difficultyOf('count') && rehearsal.undecidedCount <= MOST_CELLS_TO_COUNT;
  return mayCount && rehearsal.useTotal() ? 'count' : undefined;
}
