import type { Layout } from '../../game/layout.js';
import type { Grade } from '../../game/rules.js';
import { type Effort, type EffortRange, effortsOf, gradeOf } from '../grade/grade.js';
import { climb } from './climb.js';
import type { BoardSearch } from './draft.js';
import { isTooThinFor } from './grade-limits.js';
import { dealNoGuess, drawingIsAffordable } from './no-guess.js';
import { Trials } from './trials.js';

/** The share of the work that goes on drawing, before any mine is moved. */
const DRAWING_SHARE = 0.4;
const DRAWS_BEFORE_REPAIR = 100;

/** Deals a board that has the grade from the first cell, or nothing if it finds none within its limits. */
export function dealGraded(search: BoardSearch, grade: Grade): Layout | undefined {
  if (isTooThinFor(search.size, grade)) return undefined;
  const trials = new Trials(search);
  const range = effortsOf[grade];
  const canDraw = drawingIsAffordable(search.size);
  // Evil boards are too rare to wait for: one in thousands, on every level.
  if (canDraw && grade !== 'evil' && drawFairly(trials, range)) return trials.layout;

  while (trials.spent < 1) {
    const drawn = canDraw ? drawSolvable(trials, range) : undefined;
    const effort = drawn ?? drawAndRepair(trials, range);
    if (effort !== undefined && climb(trials, effort, range)) return trials.layout;
  }
  const isNarrow = Math.min(search.size.height, search.size.width) <= 2;
  return grade === 'easy' && isNarrow ? ungradedIfEasy(search) : undefined;
}

/** On narrow boards, repairing with pairs succeeds more often than with single numbers, and ends easy anyway. */
function ungradedIfEasy(search: BoardSearch): Layout | undefined {
  const layout = dealNoGuess(search);
  return layout && gradeOf(layout, search.first).grade === 'easy' ? layout : undefined;
}

/** Gives every layout of the grade the same chance. */
function drawFairly(trials: Trials, { least, most }: EffortRange): boolean {
  while (trials.spent < DRAWING_SHARE) {
    trials.draw();
    const effort = trials.measure(most);
    if (effort !== undefined && effort >= least) return true;
  }
  return false;
}

function drawSolvable(trials: Trials, { most }: EffortRange): Effort | undefined {
  for (let draw = 0; draw < DRAWS_BEFORE_REPAIR && trials.spent < 1; draw++) {
    trials.draw();
    const effort = trials.measure(most);
    if (effort !== undefined) return effort;
  }
  return undefined;
}

function drawAndRepair(trials: Trials, { most }: EffortRange): Effort | undefined {
  trials.draw();
  trials.repair(most);
  return trials.measure(most);
}
