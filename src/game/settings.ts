import { type Cell, indexOf, neighboursOf, type Size } from './geometry.js';

export const DEFAULT_MINES = 10;
export const MAX_SIDE = 1000;

export const firstClickRules = ['opening', 'safe', 'any'] as const;
export type FirstClick = (typeof firstClickRules)[number];

/** Under `forgiving` a guess that was needed never loses. Under `strict` any other guess always does, too. */
export const guessRules = ['normal', 'forgiving', 'strict'] as const;
export type GuessRule = (typeof guessRules)[number];

/** Easiest first. */
export const gradeNames = ['easy', 'medium', 'hard', 'evil'] as const;
export type Grade = (typeof gradeNames)[number];

/** The other grades, the nearest first, and the easier of two that are as near. */
export function gradesNear(grade: Grade): Grade[] {
  const distance = (other: Grade): number => Math.abs(gradeNames.indexOf(other) - gradeNames.indexOf(grade));
  return gradeNames.filter((other) => other !== grade).sort((a, b) => distance(a) - distance(b));
}

export interface BoardSize extends Size {
  readonly mines: number;
}

export interface Settings extends BoardSize {
  readonly firstClick: FirstClick;
  readonly noGuess: boolean;
  /** How hard a no-guess board must be. Without it, any will do. */
  readonly grade?: Grade;
  /** Opening a number also flags around it. */
  readonly quickNumbers?: boolean;
  /** `normal` unless given. */
  readonly guesses?: GuessRule;
}

/** The settings that do not bear on the deal, and so go with a given board too. */
export type PlayRules = Pick<Settings, 'quickNumbers' | 'guesses'>;

/** Those that are off are left out, so that a stored game names only what an older version would not know. */
export function playRulesOf({ quickNumbers, guesses }: PlayRules): PlayRules {
  return { ...(quickNumbers && { quickNumbers }), ...(mayRedraw({ guesses }) && { guesses }) };
}

/** Whether covered mines may move, to decide how a guess ends. */
export function mayRedraw({ guesses = 'normal' }: PlayRules): boolean {
  return guesses !== 'normal';
}

export const defaultSettings: Settings = {
  height: 10,
  width: 10,
  mines: DEFAULT_MINES,
  firstClick: 'opening',
  noGuess: false,
};

/** A graded board is no-guess, and a no-guess board always starts with an opening. */
export function consistent(settings: Settings): Settings {
  return settings.noGuess || settings.grade
    ? { ...settings, firstClick: 'opening', noGuess: true }
    : settings;
}

export type Rules = Omit<Settings, keyof BoardSize>;

export function settingsWith({ height, width, mines }: BoardSize, rules: Rules): Settings {
  const { firstClick, noGuess, grade } = rules;
  return consistent({
    height,
    width,
    mines,
    firstClick,
    noGuess,
    ...(grade && { grade }),
    ...playRulesOf(rules),
  });
}

export const levelNames = ['beginner', 'intermediate', 'expert'] as const;
export type LevelName = (typeof levelNames)[number];

export const levels: Readonly<Record<LevelName, BoardSize>> = {
  beginner: { height: 9, width: 9, mines: 10 },
  intermediate: { height: 16, width: 16, mines: 40 },
  expert: { height: 16, width: 30, mines: 99 },
};

/** The Beginner of the world ranking. */
export const rankedBeginner: BoardSize = { height: 8, width: 8, mines: 10 };

export function levelOf(size: BoardSize): LevelName | undefined {
  return levelNames.find((name) => isSameSize(levels[name], size));
}

export function isSameSize(a: BoardSize, b: BoardSize): boolean {
  return a.height === b.height && a.width === b.width && a.mines === b.mines;
}

export function sideProblem(side: 'height' | 'width', value: number): string | undefined {
  if (Number.isInteger(value) && value >= 1 && value <= MAX_SIDE) return undefined;
  return `The ${side} must be a whole number from 1 to ${MAX_SIDE}.`;
}

export function minesProblem({ height, width, mines }: BoardSize): string | undefined {
  const cells = height * width;
  if (cells === 1) return 'A 1x1 board has no room for a mine and a safe cell.';
  if (Number.isInteger(mines) && mines >= 1 && mines < cells) return undefined;
  const range = `A ${height}x${width} board takes 1 to ${cells - 1} mines`;
  if (mines >= cells) return `${range}: one of its ${cells} cells must be safe.`;
  return `${range}, as a whole number.`;
}

export function sizeProblem(size: BoardSize): string | undefined {
  return sideProblem('height', size.height) ?? sideProblem('width', size.width) ?? minesProblem(size);
}

/** The cells that the first-click rule keeps free of mines, in ascending order. */
export function protectedCells(settings: Omit<Settings, 'noGuess'>, first: Cell): number[] {
  if (settings.firstClick === 'any') return [];
  const opening = [first, ...neighboursOf(settings, first)];
  const openingFits = settings.mines <= settings.height * settings.width - opening.length;
  const cells = settings.firstClick === 'opening' && openingFits ? opening : [first];
  return cells.map((cell) => indexOf(settings, cell)).sort((a, b) => a - b);
}
