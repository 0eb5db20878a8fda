import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import type { Technique } from '../../solver/explain/techniques.js';
import type { DrillAnswer } from '../../storage/training/answers.js';
import { type TechniqueTally, tallyAttempts } from './tally.js';

/** About how long it takes someone who knows the technique to find it and answer. */
const PAR_SECONDS: Readonly<Record<Technique, number>> = {
  'all-mines': 6,
  'all-found': 6,
  '1-1': 12,
  '1-2': 12,
  '1-2-1': 10,
  '1-2-2-1': 10,
  hole: 15,
  triangle: 20,
  'three-numbers': 40,
  chain: 60,
  count: 40,
};
const SCORES: Readonly<Record<Grade, number>> = {
  [Rating.Again]: 0,
  [Rating.Hard]: 0.7,
  [Rating.Good]: 0.9,
  [Rating.Easy]: 1,
};
const RECENT_ATTEMPTS = 8;
/** Older attempts hardly change the schedule, and replaying a lifetime's would be slow. */
const ATTEMPTS_REPLAYED = 500;
const LONGEST_INTERVAL_DAYS = 180;

const scheduler = fsrs({ maximum_interval: LONGEST_INTERVAL_DAYS });

export interface Strength extends TechniqueTally {
  /** 0 to 1: how right and quick the latest answers were, fading as the technique is forgotten. */
  readonly strength: number;
  /** In milliseconds since 1970. Nothing for a technique that was never tried. */
  readonly dueAt: number | undefined;
  readonly isDue: boolean;
}

export interface Strengths {
  /** One for each technique, easiest first. */
  readonly techniques: readonly Strength[];
  /** Of those that were tried. */
  readonly weakest: Technique | undefined;
}

/** The schedule is not stored: it follows from the attempts. */
export function strengthsOf(attempts: readonly DrillAnswer[], now: number): Strengths {
  const techniques = tallyAttempts(attempts).map((tally) => {
    const own = attempts.filter(({ technique, elsewhere }) => technique === tally.technique && !elsewhere);
    return strengthOf(tally, own, now);
  });
  const tried = techniques.filter((entry) => entry.dueAt !== undefined);
  return { techniques, weakest: tried.sort((a, b) => a.strength - b.strength).at(0)?.technique };
}

function strengthOf(tally: TechniqueTally, attempts: readonly DrillAnswer[], now: number): Strength {
  if (attempts.length === 0) return { ...tally, strength: 0, dueAt: undefined, isDue: false };
  // The scheduler refuses time that runs backwards, as it does after a clock is put right.
  const reviews = attempts
    .map((attempt) => ({
      time: Math.min(Date.parse(attempt.at), now),
      grade: gradeOf(attempt, tally.technique),
    }))
    .sort((a, b) => a.time - b.time)
    .slice(-ATTEMPTS_REPLAYED);
  let card: Card = createEmptyCard(reviews[0].time);
  for (const { time, grade } of reviews) card = scheduler.next(card, time, grade).card;

  const recent = reviews.slice(-RECENT_ATTEMPTS);
  const form = recent.reduce((sum, { grade }) => sum + SCORES[grade], 0) / recent.length;
  const dueAt = card.due.getTime();
  return {
    ...tally,
    strength: form * scheduler.get_retrievability(card, now, false),
    dueAt,
    isDue: dueAt <= now,
  };
}

function gradeOf({ outcome, timeMs, mistake, hinted }: DrillAnswer, technique: Technique): Grade {
  if (outcome !== 'right') return Rating.Again;
  if (hinted) return Rating.Hard;
  // A real board is bigger than a made one, and takes longer to read.
  const parMs = PAR_SECONDS[technique] * (mistake === undefined ? 1000 : 2000);
  if (timeMs <= parMs / 2) return Rating.Easy;
  return timeMs <= parMs * 2 ? Rating.Good : Rating.Hard;
}
