import type { Technique } from '../../solver/explain/techniques.js';
import { type TechniqueTally, tallyAttempts } from '../progress/tally.js';
import type { RoundResult } from './exercise.js';

export interface SetSummary {
  /** A skipped drill is not an attempt. */
  readonly attempts: number;
  readonly correct: number;
  readonly skipped: number;
  /** Only right answers count towards the mean. */
  readonly meanTimeMs: number | undefined;
  /** Only the techniques that were attempted are listed, easiest first. */
  readonly techniques: readonly TechniqueTally[];
  /** The technique with the most misses, if there were any. */
  readonly toPractise: Technique | undefined;
}

export function summariseSet(results: readonly RoundResult[]): SetSummary {
  const attempts = results.flatMap(({ outcome, ...rest }) =>
    outcome === 'skipped' ? [] : [{ outcome, ...rest }],
  );
  const right = attempts.filter(({ outcome }) => outcome === 'right');
  const techniques = tallyAttempts(attempts).filter((tally) => tally.attempts > 0);
  const missed = techniques.filter((tally) => missesOf(tally) > 0).sort((a, b) => missesOf(b) - missesOf(a));
  return {
    attempts: attempts.length,
    correct: right.length,
    skipped: results.length - attempts.length,
    meanTimeMs:
      right.length > 0 ? right.reduce((sum, { timeMs }) => sum + timeMs, 0) / right.length : undefined,
    techniques,
    toPractise: missed.at(0)?.technique,
  };
}

function missesOf({ attempts, correct }: TechniqueTally): number {
  return attempts - correct;
}
