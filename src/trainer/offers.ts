import type { Lesson } from './lessons/course.js';
import type { Challenge, PathStep, Progress, StepState } from './path.js';
import { PATH } from './path.js';
import { hasPuzzles } from './puzzles/puzzle.js';
import type { SetRequest } from './sets/request.js';
/** Something that one key starts. */
export type Offer = { readonly kind: 'tutorial' } | Challenge | SetRequest;

/** The first step to do after the furthest win, since whoever has won there needs nothing before it. */
export function nextStepOn({ states }: Progress): number | undefined {
  const furthestWin = PATH.findLastIndex(({ kind }, nth) => kind === 'win' && states[nth] === 'done');
  const hasBegun = states.some((state) => state !== 'to-do');
  const next = states.findIndex(
    (state, nth) => nth > Math.max(furthestWin, hasBegun ? 0 : -1) && state !== 'done',
  );
  return next < 0 ? undefined : next;
}

/** `lesson` is one that the player has just worked on, which is finished first. */
export function nextOffer(progress: Progress, lesson?: Lesson): Offer {
  const inHand = PATH.findIndex((step) => step.kind === 'lesson' && step.lesson === lesson);
  const next = inHand >= 0 && progress.states[inHand] !== 'done' ? inHand : nextStepOn(progress);
  if (next === undefined) return { kind: progress.isDue ? 'due' : 'puzzles' };
  return offerFor(PATH[next], progress.states[next]);
}

export function offerFor(step: PathStep, state: StepState): Offer {
  const wantsPuzzle = step.kind === 'lesson' && state === 'wants-puzzle';
  return wantsPuzzle && hasPuzzles(step.lesson)
    ? { kind: 'puzzles', technique: step.lesson, count: 1 }
    : step;
}
