import type { Rules } from '../game/rules.js';
import { gradeNames } from '../game/rules.js';
import type { LevelName, Settings } from '../game/settings.js';
import { isSameSize, levelNames, levelOf, levels, rankedBeginner, settingsWith } from '../game/settings.js';
import type { GameSummary } from '../storage/history/summary.js';
import type { DrillAnswer } from '../storage/training/answers.js';
import type { Lesson } from './lessons/course.js';
import { isTechnique } from './lessons/course.js';
import { hasPuzzles } from './puzzles/puzzle.js';
/** A step that is done by winning a game of at least this level, under these rules or harder ones. */
export interface Challenge {
  readonly kind: 'win';
  readonly level: LevelName;
  readonly rules: Partial<Rules>;
}

export type PathStep =
  { readonly kind: 'tutorial' } | { readonly kind: 'lesson'; readonly lesson: Lesson } | Challenge;

const learn = (...taught: Lesson[]): PathStep[] => taught.map((lesson) => ({ kind: 'lesson', lesson }));
const win = (level: LevelName, rules: Partial<Rules> = {}): Challenge => ({ kind: 'win', level, rules });

/** From the first game to Expert. Each win comes after the techniques that it needs. */
export const PATH: readonly PathStep[] = [
  { kind: 'tutorial' },
  ...learn('all-mines', 'all-found'),
  win('beginner'),
  win('intermediate', { noGuess: true, grade: 'easy' }),
  ...learn('subtracting', '1-1', '1-2', '1-2-1', '1-2-2-1', 'hole', 'triangle'),
  win('intermediate', { noGuess: true, grade: 'medium' }),
  ...learn('guessing'),
  win('intermediate'),
  ...learn('three-numbers', 'chain', 'count'),
  win('intermediate', { noGuess: true, grade: 'hard' }),
  win('expert', { guesses: 'forgiving' }),
  win('expert'),
];

const RIGHT_DRILLS_TO_PASS = 3;
const WINS_THAT_SHOW_THE_RULES_ARE_KNOWN = 3;

/** A lesson's step has its drills done, and still wants a clean puzzle. */
export type StepState = 'to-do' | 'wants-puzzle' | 'done';

export interface Progress {
  /** There is one for each step of the path. */
  readonly states: readonly StepState[];
  /** Some technique is due for review. */
  readonly isDue: boolean;
}

export interface PlayersRecord {
  readonly games: readonly GameSummary[];
  readonly answers: readonly DrillAnswer[];
  readonly tutorialOpened: boolean;
  readonly isDue: boolean;
}

export function progressOf({ games, answers, tutorialOpened, isDue }: PlayersRecord): Progress {
  const wins = games.filter(({ mine, outcome, practice }) => mine && outcome === 'won' && !practice);
  const stateOf = (step: PathStep): StepState => {
    if (step.kind === 'lesson') return stateOfLesson(step.lesson, answers);
    const isDone =
      step.kind === 'win'
        ? wins.some((game) => meets(game, step))
        : tutorialOpened || wins.length >= WINS_THAT_SHOW_THE_RULES_ARE_KNOWN;
    return isDone ? 'done' : 'to-do';
  };
  return { states: PATH.map(stateOf), isDue };
}

function stateOfLesson(lesson: Lesson, answers: readonly DrillAnswer[]): StepState {
  const right = answers.filter(({ technique, outcome }) => technique === lesson && outcome === 'right');
  if (!isTechnique(lesson)) return right.length > 0 ? 'done' : 'to-do';
  if (right.some(({ puzzle, hinted }) => puzzle && !hinted)) return 'done';
  if (right.length < RIGHT_DRILLS_TO_PASS) return 'to-do';
  return hasPuzzles(lesson) ? 'wants-puzzle' : 'done';
}

/** An ordinary Intermediate win stands for a medium board, and an ordinary Expert win for a hard one. */
function meets(game: GameSummary, { level, rules }: Challenge): boolean {
  const played = isSameSize(game, rankedBeginner) ? 'beginner' : levelOf(game);
  if (!played || levelNames.indexOf(played) < levelNames.indexOf(level)) return false;
  if (level === 'beginner' || rules.grade === 'easy') return true;
  if (rules.grade && game.grade) return gradeNames.indexOf(game.grade) >= gradeNames.indexOf(rules.grade);
  if (rules.grade === 'hard') return played === 'expert' && !game.noGuess;
  if (rules.grade) return played === 'expert' || !game.noGuess;
  return !game.noGuess && (game.guesses === 'normal' || rules.guesses !== undefined);
}

/** A challenge sets the rules for its own game. Only the way of playing numbers is the player's. */
export function settingsFor({ level, rules }: Challenge, { quickNumbers }: Rules): Settings {
  return settingsWith(levels[level], { ...rules, quickNumbers });
}
