import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { type CalendarDate, dateProblem } from '../../game/dates.js';
import type { Game } from '../../game/game.js';
import { InputError } from '../../game/input-error.js';
import { clearedShare, outcomeOf } from '../../game/metrics.js';
import { isMissing, replaceFile } from '../files.js';
import type { Folders } from '../folders.js';
import { type Events, wasHelped } from '../games/game-file.js';
import { outcomes, storedOutcome } from '../history/summary.js';
import { count, FORMATS, parseStored } from '../schema.js';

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
export type Attempt = v.InferOutput<v.ObjectSchema<typeof entries, undefined>>;

export function attemptOf(gameId: string, game: Game, events: Events): Attempt {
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
export function readAttempt(folders: Folders, date: CalendarDate): Attempt | undefined {
  try {
    return parseStored('daily', fileSchema, readFileSync(attemptPath(folders, date), 'utf8'), 'The file');
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Claims the date, or brings its attempt up to date. Returns false if it is another game's, or has its result. */
export function storeAttempt(folders: Folders, date: CalendarDate, attempt: Attempt): boolean {
  if (claimDate(folders, date, attempt)) return true;
  if (!isInPlay(folders, date, attempt.gameId)) return false;
  replaceFile(attemptPath(folders, date), textOf(attempt));
  return true;
}

/** Returns false if the date has its first attempt already. Of two copies that try at once, only one succeeds. */
function claimDate(folders: Folders, date: CalendarDate, attempt: Attempt): boolean {
  const path = attemptPath(folders, date);
  mkdirSync(folders.daily, { recursive: true });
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

function isInPlay(folders: Folders, date: CalendarDate, gameId: string): boolean {
  try {
    const stored = readAttempt(folders, date);
    return stored?.gameId === gameId && stored.outcome === 'unfinished';
  } catch (error) {
    // It is damaged, or another copy is still writing it.
    if (error instanceof InputError) return false;
    throw error;
  }
}

function textOf(attempt: Attempt): string {
  return `${JSON.stringify({ format: FORMATS.daily, ...attempt })}\n`;
}
