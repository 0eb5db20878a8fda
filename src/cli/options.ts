import { type Command, Option } from 'commander';
import { type CalendarDate, dateProblem } from '../game/dates.js';
import {
  type BoardSize,
  DEFAULT_MINES,
  defaultSettings,
  type FirstClick,
  firstClickRules,
  type Grade,
  gradeNames,
  type LevelName,
  levelNames,
  levels,
  MAX_SIDE,
  minesProblem,
  type Settings,
} from '../game/settings.js';
import { parseWholeNumber } from '../game/typing.js';
import { type ThemeName, themeNames } from '../storage/preferences.js';
import { plural } from '../wording/grammar.js';
import { UsageError } from './output.js';

export interface SizeOptions {
  readonly height?: number;
  readonly width?: number;
  readonly mines?: number;
  readonly level?: LevelName;
  readonly firstClick?: FirstClick;
  /** False after `--no-guess`. */
  readonly guess: boolean;
  readonly grade?: Grade;
  readonly seed?: string;
}

export interface DisplayOptions {
  readonly plain?: boolean;
  readonly grid: boolean;
  readonly ascii?: boolean;
  readonly theme?: ThemeName;
  readonly mouse: boolean;
}

export function withSizeOptions(command: Command): Command {
  return command
    .option('--height <n>', `rows, 1 to ${MAX_SIDE}`, wholeNumber('--height', MAX_SIDE))
    .option('--width <n>', `columns, 1 to ${MAX_SIDE}`, wholeNumber('--width', MAX_SIDE))
    .option('--mines <n>', `mines, ${DEFAULT_MINES} unless given`, wholeNumber('--mines'))
    .addOption(choice('--level <name>', 'a standard size', levelNames))
    .addOption(choice('--first-click <rule>', 'what the first reveal is sure to be', firstClickRules))
    .option('--no-guess', 'deal a board that logic alone can clear')
    .addOption(choice('--grade <name>', 'deal a no-guess board this hard', gradeNames))
    .option('--seed <text>', 'deal the same board for the same first cell');
}

export function withDisplayOptions(command: Command): Command {
  return command
    .option('--plain', 'play line by line, for pipes and screen readers')
    .option('--no-grid', 'play line by line in words alone, with no printed board')
    .option('--ascii', 'draw with ASCII characters only')
    .addOption(choice('--theme <name>', 'colours', themeNames))
    .option('--no-mouse', 'leave the mouse to the terminal');
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, `${description}: ${choices.join(', ')}`).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new UsageError(`${flags.split(' ')[0]} must be one of ${choices.join(', ')}, not "${text}".`);
  });
}

export function wholeNumber(flag: string, most?: number): (text: string) => number {
  return (text) => {
    const value = parseWholeNumber(text);
    if (value >= 1 && value <= (most ?? Number.MAX_SAFE_INTEGER)) return value;
    throw new UsageError(
      `${flag} must be a whole number from 1 ${most ? `to ${most}` : 'up'}, not "${text}".`,
    );
  };
}

export function calendarDate(text: string): CalendarDate {
  const problem = dateProblem(text);
  if (problem) throw new UsageError(problem);
  return text;
}

/** Only the settings that the command line gives. */
export function givenSettings(options: SizeOptions): Partial<Settings> {
  const { height, width, mines, level, firstClick, grade } = options;
  const guess = options.guess && !grade;
  const rulesOutNoGuess = firstClick !== undefined && firstClick !== 'opening';
  if (!guess && rulesOutNoGuess) {
    throw new UsageError(
      `${grade ? '--grade' : '--no-guess'} always starts with an opening, so it cannot go with --first-click ${firstClick}.`,
    );
  }
  // A side that is still to be asked for may be as long as any, but the mines must fit at least then.
  if (!level) requireRoom({ height: height ?? MAX_SIDE, width: width ?? MAX_SIDE, mines: mines ?? 1 });
  // Another first-click rule also turns off a no-guess setting that the dialog remembers.
  const noGuess = guess && !rulesOutNoGuess ? undefined : !guess;
  const flags = Object.entries({ height, width, mines, firstClick, noGuess });
  return {
    ...(level && levels[level]),
    ...Object.fromEntries(flags.filter(([, value]) => value !== undefined)),
    // Saying what kind of board to deal also replaces a grade that the dialog remembers.
    ...(noGuess !== undefined && { grade }),
  };
}

/** The given settings, with the defaults for the rest. */
export function completeSettings(given: Partial<Settings>): Settings {
  const settings = { ...defaultSettings, ...given };
  requireRoom(settings);
  return settings;
}

function requireRoom(size: BoardSize): void {
  const problem = minesProblem(size);
  if (problem) throw new UsageError(`Cannot hide ${plural(size.mines, 'mine')}. ${problem}`);
}
