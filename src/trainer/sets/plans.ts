import type { Random } from '../../game/random.js';
import { type Technique, techniques } from '../../solver/explain/techniques.js';
import type { Form } from '../drills/pose.js';
import { type Lesson, lessonsIntroducing } from '../lessons/course.js';
import type { Strength } from '../progress/strengths.js';
import { hasPuzzles, puzzleTechniques } from '../puzzles/puzzle.js';

const NEW_IN_A_FIRST_SET = 3;
const NEW_IN_A_LATER_SET = 2;
const DRILLS_TO_INTRODUCE = 2;
/** Below this, a technique needs work before more are added. */
const SHAKY = 0.5;
/** A set goes over at least this many techniques, so that it is not one pattern again and again. */
const FEWEST_REVIEWED = 3;
/** A longer set is shuffled a part at a time, so that its length costs nothing. */
const SHUFFLED_AT_ONCE = 100;

/** The first drills after a lesson show the pattern as it was taught. */
const PLAIN_AT_FIRST = 3;

const SUBTRACTING_DRILLS: readonly Slot[] = [
  { technique: 'all-mines', form: 'reduced', namesTechnique: true },
  { technique: 'all-found', form: 'reduced', namesTechnique: true },
];

/** A place in a set, to be filled with a fresh drill. */
export interface Slot {
  readonly technique: Technique;
  /** Either form will do, unless one is given. */
  readonly form?: Form;
  readonly namesTechnique: boolean;
  /** These lessons are taught before the drill. */
  readonly lessons?: readonly Lesson[];
}

/** The drills after a lesson. Guessing has none, since a guess is never a drill's answer. */
export function* lessonPlan(lesson: Lesson): Generator<Slot> {
  if (lesson === 'guessing') return;
  for (let made = 0; ; made++) {
    if (lesson === 'subtracting') yield* SUBTRACTING_DRILLS;
    else yield { technique: lesson, form: made < PLAIN_AT_FIRST ? 'plain' : undefined, namesTechnique: true };
  }
}

/** Every technique comes once before any comes again. */
export function* mixedPlan(random: Random): Generator<Slot> {
  while (true) yield* unnamed(shuffled(techniques, random));
}

/** Reviews what is due and weakest without naming it, and then brings in the next new techniques by name. */
export function* duePlan(strengths: readonly Strength[], length: number, random: Random): Generator<Slot> {
  const tried = strengths.filter(({ due }) => due !== undefined);
  const untried = strengths.filter(({ due }) => due === undefined).map(({ technique }) => technique);
  if (tried.length === 0) return yield* introductions(untried.slice(0, NEW_IN_A_FIRST_SET), length);

  const shaky = tried.filter(({ strength }) => strength < SHAKY).length;
  const dueCount = tried.filter(({ isDue }) => isDue).length;
  const roomForNew = Math.floor((length - Math.min(dueCount, length / 2) - 1) / DRILLS_TO_INTRODUCE);
  const fresh = untried.slice(0, Math.max(0, Math.min(NEW_IN_A_LATER_SET - shaky, roomForNew)));
  const introduced = fresh.length * DRILLS_TO_INTRODUCE;

  const mostUrgent = mostUrgentFirst(tried).slice(0, Math.max(dueCount, FEWEST_REVIEWED));
  const reviews = length - introduced;
  for (let done = 0; done < reviews; done += SHUFFLED_AT_ONCE) {
    const part = Array.from(
      { length: Math.min(SHUFFLED_AT_ONCE, reviews - done) },
      (_, index) => mostUrgent[(done + index) % mostUrgent.length].technique,
    );
    yield* unnamed(shuffled(part, random));
  }
  yield* introductions(fresh, introduced);
}

/** Gives each new technique an equal run of drills, after its lesson. */
function* introductions(fresh: readonly Technique[], length: number): Generator<Slot> {
  const run = Math.max(DRILLS_TO_INTRODUCE, length / fresh.length);
  let previous: Technique | undefined;
  for (let index = 0; index < length; index++) {
    const technique = fresh[Math.floor(index / run)];
    yield {
      technique,
      form: 'plain',
      namesTechnique: true,
      lessons: technique === previous ? [] : lessonsIntroducing(technique),
    };
    previous = technique;
  }
}

/** The techniques that puzzles take in turn: the most urgent of those tried, or all of them if no player is known. */
export function puzzleAims(strengths: readonly Strength[] | undefined): readonly Technique[] {
  if (!strengths) return puzzleTechniques;
  const tried = strengths.filter(({ technique, due }) => due !== undefined && hasPuzzles(technique));
  const urgent = mostUrgentFirst(tried).slice(0, FEWEST_REVIEWED);
  return urgent.length > 0 ? urgent.map(({ technique }) => technique) : puzzleTechniques.slice(0, 1);
}

function mostUrgentFirst(strengths: readonly Strength[]): Strength[] {
  return strengths.toSorted((a, b) => Number(b.isDue) - Number(a.isDue) || a.strength - b.strength);
}

function unnamed(order: readonly Technique[]): Slot[] {
  return order.map((technique) => ({ technique, namesTechnique: false }));
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}
