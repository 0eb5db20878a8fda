import type { CalendarDate } from '../calendar/dates.js';
import { ghostOf } from '../game/ghost.js';
import { dealRuleNames, type PlayRules } from '../game/rules.js';
import type { Intent, Launch } from '../session/launch.js';
import { loadedPlan, resumedPlan, withPlayRules } from '../session/plans.js';
import type { Folders } from '../storage/folders.js';
import { claimGame } from '../storage/games/claim.js';
import {
  completeSize,
  type DisplayOptions,
  givenRules,
  givenSize,
  type RuleOptions,
  type SizeOptions,
} from './options.js';
import { UsageError, warn } from './output.js';

export interface PlayOptions extends SizeOptions, DisplayOptions {
  readonly board?: string;
}

export async function play(options: PlayOptions, folders: Folders): Promise<Launch> {
  const size = givenSize(options);
  const rules = givenRules(options);
  const { seed, board } = options;
  if (board === '-')
    throw new UsageError('--board needs a file, because the moves come from standard input.');
  if (board !== undefined) {
    if (Object.keys(size).length > 0 || dealRuleNames.some((name) => name in rules) || seed !== undefined) {
      throw new UsageError(
        '--board gives the whole layout, so it cannot go with size, first-click, no-guess or seed options.',
      );
    }
    return launchOf(await openBoard(board, rules, folders), options);
  }
  const isWhole = size.height !== undefined && size.width !== undefined;
  return launchOf({ kind: 'new', size: isWhole ? completeSize(size) : size, seed }, options);
}

async function openBoard(name: string, rules: Partial<PlayRules>, folders: Folders): Promise<Intent> {
  const { boardOf, recordOf } = await import('../formats/conversion.js');
  const { naming, readSource } = await import('../sources/named-source.js');
  const source = await readSource(name, folders, warn);
  const [content] = source.contents;
  const { layout, start } = await naming(name, () => boardOf(content));
  const boards = source.contents.length;
  const notice = boards > 1 ? `The file holds ${boards} boards; playing the first.` : undefined;
  const plan = { ...loadedPlan(layout, start, source.settings), ghost: ghostOf(recordOf(content)) };
  return { kind: 'plan', plan: withPlayRules(plan, rules), notice };
}

export function resume(options: DisplayOptions, folders: Folders): Launch {
  const skipped: string[] = [];
  const plan = resumedPlan(
    claimGame(folders, (problem) => {
      // Printed in case nothing can be resumed, and kept because the full screen would hide it.
      warn(`Skipped ${problem}`);
      skipped.push(`Skipped ${problem}`);
    }),
  );
  const notice = wantsPlain(options) ? undefined : skipped.at(0);
  return launchOf({ kind: 'plan', plan, notice }, options);
}

export interface DailyOptions extends DisplayOptions, RuleOptions {
  readonly date?: CalendarDate;
}

export async function daily(options: DailyOptions, folders: Folders): Promise<Launch> {
  const { dailyPlan } = await import('../session/daily-plan.js');
  const planned = dailyPlan({
    folders,
    report: warn,
    date: options.date,
    rules: givenRules(options),
    piped: !isAtTerminal(),
  });
  return launchOf({ kind: 'plan', ...planned }, options);
}

export function isAtTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

export function wantsPlain(options: DisplayOptions): boolean {
  return Boolean(options.plain) || !options.grid || !isAtTerminal() || process.env.TERM === 'dumb';
}

export function launchOf(intent: Intent, options: DisplayOptions & RuleOptions): Launch {
  return {
    intent,
    rules: givenRules(options),
    plain: wantsPlain(options),
    grid: options.grid,
    ascii: Boolean(options.ascii),
    mouse: options.mouse,
    motion: options.motion,
    theme: options.theme,
    tiles: options.tiles,
  };
}
