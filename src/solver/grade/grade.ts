import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { Grade } from '../../game/settings.js';
import { Clearing } from './clearing.js';
import { gradeEarned, playThrough } from './effort.js';
import { ExactGrader } from './exact-grader.js';

/** Up to the size of the daily board, a grade is settled whatever that takes. */
const ALWAYS_EXACT_CELLS = 256;

export interface GradeFound {
  /** Nothing if the board needs a guess. */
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
