import { type Technique, techniques } from '../../solver/explain/techniques.js';
import type { DrillAnswer } from '../../storage/training/answers.js';

export interface TechniqueTally {
  readonly technique: Technique;
  readonly attempts: number;
  readonly correct: number;
}

/** Returns a tally for each technique, easiest first. */
export function tallyAttempts(
  attempts: readonly Pick<DrillAnswer, 'technique' | 'outcome'>[],
): TechniqueTally[] {
  return techniques.map((technique) => {
    const own = attempts.filter((attempt) => attempt.technique === technique);
    return {
      technique,
      attempts: own.length,
      correct: own.filter(({ outcome }) => outcome === 'right').length,
    };
  });
}
