import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import { type Grade, gradeNames } from '../../game/rules.js';
import { Clearing } from './clearing.js';
import { ExactGrader } from './exact-grader.js';

/** A board of up to the daily board's size gets an exact grade, however much work that takes. */
const ALWAYS_EXACT_CELLS = 256;

export interface GradeFound {
  /** It is undefined if the board needs a guess. */
  readonly grade: Grade | undefined;
  /** False if a position was too hard to count. The board may then be easier than this, but never harder. */
  readonly exact: boolean;
}

/** `start` must be safe. */
export function gradeOf(layout: Layout, start: Cell): GradeFound {
  const clearing = new Clearing(layout);
  clearing.begin(layout, start);
  const played = playThrough(clearing, Infinity);
  if (!played.exact && layout.mineAt.length <= ALWAYS_EXACT_CELLS) {
    return { grade: new ExactGrader(layout).grade(layout.mineAt, start)?.grade, exact: true };
  }
  return { grade: gradeEarned(played), exact: played.exact };
}

/** A finer scale than the grades: 0 for single numbers, 1 for pairs, and one more for each time stuck. */
export type Effort = number;

export const SINGLES: Effort = 0;
export const PAIRS: Effort = 1;

export interface EffortRange {
  readonly least: Effort;
  readonly most: Effort;
}

export const effortsOf: Readonly<Record<Grade, EffortRange>> = {
  easy: { least: SINGLES, most: SINGLES },
  medium: { least: PAIRS, most: PAIRS },
  hard: { least: PAIRS + 1, most: PAIRS + 2 },
  evil: { least: PAIRS + 3, most: Infinity },
};

interface Playthrough {
  readonly cleared: boolean;
  readonly effort: Effort;
  /** False if some position was too hard to count, so that cells which it proves may have been missed. */
  readonly exact: boolean;
}

/** Returns nothing if the board was not cleared. */
export function gradeEarned({ cleared, effort }: Playthrough): Grade | undefined {
  return cleared ? gradeNames.find((name) => effort <= effortsOf[name].most) : undefined;
}

/** Plays a clearing that has just begun as the grades prescribe, until it needs a guess or more than `most`. */
export function playThrough(clearing: Clearing, most: Effort): Playthrough {
  let effort = SINGLES;
  let exact = true;
  clearing.advanceBySingles();
  while (!clearing.isCleared && effort < most) {
    effort++;
    if (effort > PAIRS) {
      if (!clearing.proveEverything()) exact = false;
      if (clearing.knowledge.nextSafeCell() === undefined) break;
    }
    clearing.advanceSimply();
  }
  return { cleared: clearing.isCleared, effort, exact };
}
