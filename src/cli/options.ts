import { type Command, Option } from 'commander';
import { type CalendarDate, dateProblem } from '../calendar/dates.js';
import {
  changesFor,
  type RuleName,
  type Rules,
  type RuleValue,
  ruleNames,
  ruleTable,
  valueIn,
} from '../game/rules.js';
import {
  type BoardSize,
  briefSize,
  DEFAULT_MINES,
  type LevelName,
  levelNames,
  levels,
  MAX_SIDE,
  minesProblem,
} from '../game/settings.js';
import { parseWholeNumber } from '../input/text.js';
import type { TileKind } from '../storage/preferences.js';
import { type ThemeName, themeNames, tileKinds } from '../storage/preferences.js';
import { plural } from '../wording/grammar.js';
import { UsageError } from './output.js';

/** The word that the command line gives for each rule. */
export type RuleOptions = Readonly<Partial<Record<RuleName, string>>>;

export interface SizeOptions extends RuleOptions {
  readonly height?: number;
  readonly width?: number;
  readonly mines?: number;
  readonly level?: LevelName;
  readonly seed?: string;
}

export interface DisplayOptions {
  readonly plain?: boolean;
  readonly grid: boolean;
  readonly ascii?: boolean;
  readonly motion: boolean;
  readonly tiles?: TileKind;
  readonly theme?: ThemeName;
  readonly mouse: boolean;
}

export function withSizeOptions(command: Command): Command {
  return command
    .option('--height <n>', `rows, 1 to ${MAX_SIDE}`, wholeNumber('--height', MAX_SIDE))
    .option('--width <n>', `columns, 1 to ${MAX_SIDE}`, wholeNumber('--width', MAX_SIDE))
    .option('--mines <n>', `mines, ${DEFAULT_MINES} unless given`, wholeNumber('--mines'))
    .addOption(choice('--level <name>', 'a standard size', levelNames))
    .option('--seed <text>', 'deal the same board for the same first cell');
}

export function withRuleOptions(command: Command, names: readonly RuleName[]): Command {
  for (const name of names) {
    const { option, values } = ruleTable[name];
    const words = values.map(({ word }) => word);
    if (option) command.addOption(forRule(name, choice(...option, words)));
    for (const { flag, word } of values) {
      if (flag) command.addOption(forRule(name, new Option(...flag).preset(word)));
    }
  }
  return command;
}

/** Commander would take `--no-guess` for the negation of an option `guess`. */
function forRule(name: RuleName, option: Option): Option {
  return Object.assign(option, { negate: false, attributeName: () => name });
}

export function withDisplayOptions(command: Command): Command {
  return command
    .option('--plain', 'play line by line, for pipes and screen readers')
    .option('--no-grid', 'play line by line in words alone, with no printed board')
    .option('--ascii', 'draw with ASCII characters only')
    .addOption(choice('--theme <name>', 'colours', themeNames))
    .addOption(choice('--tiles <kind>', 'how the board is drawn', tileKinds))
    .option('--no-motion', 'animate nothing')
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

/** Only the rules that the command line gives, with what they imply. */
export function givenRules(options: RuleOptions): Partial<Rules> {
  const given = ruleNames.flatMap((name) =>
    ruleTable[name].values.filter(({ word }) => word === options[name]).map((value) => ({ name, value })),
  );
  for (const { name, value } of given.toReversed()) {
    const { implies = {} } = value;
    const clash = given.find((other) => other.name in implies && implies[other.name] !== other.value.value);
    if (!clash) continue;
    const needed = asTyped(clash.name, valueIn(implies, clash.name));
    throw new UsageError(
      `${asTyped(name, value)} always has ${needed}, so it cannot go with ${asTyped(clash.name, clash.value)}.`,
    );
  }
  return Object.assign({}, ...given.map(({ name, value }) => changesFor(name, value)));
}

function asTyped(name: RuleName, { flag, word }: RuleValue): string {
  return flag?.[0] ?? `${ruleTable[name].option?.[0].split(' ')[0]} ${word}`;
}

/** Only the numbers that the command line gives. */
export function givenSize({ height, width, mines, level }: SizeOptions): Partial<BoardSize> {
  // A side that is still to be asked for may be as long as any, but the mines must fit at least then.
  if (!level) requireRoom({ height: height ?? MAX_SIDE, width: width ?? MAX_SIDE, mines: mines ?? 1 });
  return {
    ...(level && levels[level]),
    ...(height && { height }),
    ...(width && { width }),
    ...(mines && { mines }),
  };
}

/** The given size, with the brief's numbers for the rest. */
export function completeSize(given: Partial<BoardSize>): BoardSize {
  const size = { ...briefSize, ...given };
  requireRoom(size);
  return size;
}

function requireRoom(size: BoardSize): void {
  const problem = minesProblem(size);
  if (problem) throw new UsageError(`Cannot hide ${plural(size.mines, 'mine')}. ${problem}`);
}
