import { type FSRSState, fsrs, type Grade, Rating } from 'ts-fsrs';
import { type CalendarDate, daysAfter, localDate, localDaysBetween } from '../../calendar/dates.js';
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
/** In time, with the simple moves between its moments of thought. */
const DRILLS_IN_A_PUZZLE = 10;
const RECENT_ATTEMPTS = 8;
const LONGEST_INTERVAL_DAYS = 180;

/**
 * Only the library's formulas are used, since its cards change day at UTC midnight and can pass the longest
 * interval.
 */
const model = fsrs({ maximum_interval: LONGEST_INTERVAL_DAYS, enable_short_term: false });

interface Review {
  readonly daysAgo: number;
  readonly grade: Grade;
}

export interface Strength extends TechniqueTally {
  /** 0 to 1: how right and quick the latest answers were, fading as the technique is forgotten. */
  readonly strength: number;
  /** A technique that was never tried has no due date. */
  readonly due: CalendarDate | undefined;
  readonly isDue: boolean;
}

export interface Strengths {
  /** There is an entry for each technique, easiest first. */
  readonly techniques: readonly Strength[];
  /** This is the weakest of the techniques that were tried. */
  readonly weakest: Technique | undefined;
}

/** The schedule is not stored: it follows from the attempts. */
export function strengthsOf(attempts: readonly DrillAnswer[], now: number): Strengths {
  const techniques = tallyAttempts(attempts).map((tally) => {
    const own = attempts.filter(({ technique, elsewhere }) => technique === tally.technique && !elsewhere);
    return strengthOf(tally, own, new Date(now));
  });
  const tried = techniques.filter((entry) => entry.due !== undefined);
  return { techniques, weakest: tried.sort((a, b) => a.strength - b.strength).at(0)?.technique };
}

function strengthOf(tally: TechniqueTally, attempts: readonly DrillAnswer[], now: Date): Strength {
  if (attempts.length === 0) return { ...tally, strength: 0, due: undefined, isDue: false };
  const today = localDate(now);
  // An answer from a day that has yet to come was dated by a wrong clock, so there is no telling its age.
  const answers = attempts
    .map((attempt) => ({
      daysAgo: localDaysBetween(new Date(attempt.at), now),
      grade: gradeOf(attempt, tally.technique),
    }))
    .filter(({ daysAgo }) => daysAgo >= 0)
    .sort((a, b) => b.daysAgo - a.daysAgo);
  if (answers.length === 0) return { ...tally, strength: 0, due: today, isDue: true };

  const { stability } = memoryAfter(oneForEachDay(answers));
  const { daysAgo } = answers[answers.length - 1];
  const daysLeft = model.next_interval(stability, daysAgo) - daysAgo;
  const recent = answers.slice(-RECENT_ATTEMPTS);
  const form = recent.reduce((sum, { grade }) => sum + SCORES[grade], 0) / recent.length;
  return {
    ...tally,
    strength: form * model.forgetting_curve(daysAgo, stability),
    due: daysAfter(today, daysLeft),
    isDue: daysLeft <= 0,
  };
}

/** More answers in one sitting say how well a technique is known, not that it will be remembered for longer. */
function oneForEachDay(answers: readonly Review[]): Review[] {
  const days = new Map<number, Grade[]>();
  for (const { daysAgo, grade } of answers) {
    const grades = days.get(daysAgo) ?? [];
    grades.push(grade);
    days.set(daysAgo, grades);
  }
  return [...days].map(([daysAgo, grades]) => ({ daysAgo, grade: gradeOfDay(grades) }));
}

/** A day gets its median grade, or the worse of two. A day with a miss is graded hard at best. */
function gradeOfDay(grades: readonly Grade[]): Grade {
  const worstFirst = grades.toSorted((a, b) => a - b);
  const middle = worstFirst[Math.floor((grades.length - 1) / 2)];
  return worstFirst[0] === Rating.Again && middle > Rating.Hard ? Rating.Hard : middle;
}

function memoryAfter([first, ...later]: readonly Review[]): FSRSState {
  let memory = model.next_state(null, 0, first.grade);
  let previous = first;
  for (const review of later) {
    memory = model.next_state(memory, previous.daysAgo - review.daysAgo, review.grade);
    previous = review;
  }
  return memory;
}

function gradeOf({ outcome, timeMs, mistake, hinted, puzzle }: DrillAnswer, technique: Technique): Grade {
  if (outcome !== 'right') return Rating.Again;
  if (hinted) return Rating.Hard;
  // A real board is bigger than a made one, and takes longer to read.
  const parMs =
    PAR_SECONDS[technique] * (mistake === undefined ? 1000 : 2000) * (puzzle ? DRILLS_IN_A_PUZZLE : 1);
  if (timeMs <= parMs / 2) return Rating.Easy;
  return timeMs <= parMs * 2 ? Rating.Good : Rating.Hard;
}
