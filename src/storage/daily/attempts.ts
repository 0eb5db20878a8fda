import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { type CalendarDate, dateProblem } from '../../game/dates.js';
import type { Game } from '../../game/game.js';
import { clearedShare, outcomeOf } from '../../game/metrics.js';
import { isMissing, replaceFile } from '../files.js';
import type { Folders } from '../folders.js';
import { type Events, wasHelped } from '../games/ranking.js';
import { outcomes, storedOutcome } from '../history/summary.js';
import { count, FORMATS, parseJson, parseStored } from '../schema.js';
import type { Store } from '../store.js';

const entries = {
  gameId: v.pipe(v.string(), v.regex(/^[^/\\\0]+$/)),
  outcome: v.picklist(outcomes),
  helped: v.boolean(),
  timeMs: count,
  /** Of the safe cells, rounded down. */
  percentCleared: count,
};
const fileSchema = v.object({ format: v.literal(FORMATS.daily), ...entries });

/** How a game on a daily board went. That of a date's first attempt has a file of its own. */
export type DailyAttempt = v.InferOutput<v.ObjectSchema<typeof entries, undefined>>;

export function attemptOf(gameId: string, game: Game, events: Events): DailyAttempt {
  return {
    gameId,
    outcome: storedOutcome(outcomeOf(game), events),
    helped: wasHelped(events),
    timeMs: game.timeMs,
    percentCleared: Math.floor(100 * clearedShare(game)),
  };
}

export function attemptPath(folders: Folders, date: CalendarDate): string {
  return join(folders.daily, `${date}.json`);
}

/** Oldest first. */
export function attemptedDates(folders: Folders): CalendarDate[] {
  try {
    const names = readdirSync(folders.daily).filter((name) => name.endsWith('.json'));
    const dates = names.map((name) => name.slice(0, -'.json'.length));
    return dates.filter((date) => !dateProblem(date)).sort();
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** Nothing if the date has had no attempt. */
export function readAttempt(folders: Folders, date: CalendarDate): DailyAttempt | undefined {
  try {
    return parseStored('daily', fileSchema, readFileSync(attemptPath(folders, date), 'utf8'), 'The file');
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Returns false if another game has the date, even one whose attempt is still to be written. */
export function claimDate(store: Store, date: CalendarDate, attempt: DailyAttempt): boolean {
  const path = attemptPath(store.folders, date);
  if (store.unsaved('daily').some(({ write }) => write.path === path)) return false;
  let isOurs = true;
  const run = (): void => {
    isOurs = createFile(path, attempt);
  };
  store.save({ kind: 'daily', path, run });
  return isOurs;
}

/** Only over the same game's claim, or a file that holds nothing. */
export function saveResult(store: Store, date: CalendarDate, attempt: DailyAttempt): void {
  const path = attemptPath(store.folders, date);
  const run = (): void => {
    if (!createFile(path, attempt) && mayReplace(path, attempt)) replaceFile(path, textOf(attempt));
  };
  store.save({ kind: 'daily', path, run });
}

/** Returns false if it exists. Of two copies that try at once, only one succeeds. */
function createFile(path: string, attempt: DailyAttempt): boolean {
  mkdirSync(dirname(path), { recursive: true });
  let file: number;
  try {
    file = openSync(path, 'wx');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
  try {
    writeFileSync(file, textOf(attempt));
    return true;
  } catch (error) {
    // On a full disk an empty file would bar the date for good.
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(file);
  }
}

function mayReplace(path: string, { gameId }: DailyAttempt): boolean {
  const text = readFileSync(path, 'utf8');
  const stored = v.safeParse(fileSchema, parseJson(text));
  return stored.success
    ? stored.output.gameId === gameId && stored.output.outcome === 'unfinished'
    : text === '';
}

function textOf(attempt: DailyAttempt): string {
  return `${JSON.stringify({ format: FORMATS.daily, ...attempt })}\n`;
}
