import { closeSync, mkdirSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { type CalendarDate, dateProblem } from '../../calendar/dates.js';
import type { Game } from '../../game/game.js';
import { outcomeOf, percentCleared } from '../../game/metrics.js';
import { ignore, namesIn, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { type Events, wasHelped } from '../games/ranking.js';
import { outcomes, storedOutcome } from '../history/summary.js';
import { replaceFile } from '../replace-file.js';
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
    percentCleared: percentCleared(game),
  };
}

export function attemptPath(folders: Folders, date: CalendarDate): string {
  return join(folders.daily, `${date}.json`);
}

/** By date. Besides its own file, a date may have others whose names hold it, such as a sync tool's copies. */
export function attemptFiles({ daily }: Folders): Map<CalendarDate, string[]> {
  const files = new Map<CalendarDate, string[]>();
  for (const name of namesIn(daily).sort()) {
    const date = dateOfAttemptFile(name);
    if (date) files.set(date, [...(files.get(date) ?? []), `${daily}/${name}`]);
  }
  return files;
}

export function dateOfAttemptFile(name: string): CalendarDate | undefined {
  const date = /(\d{4}-\d\d-\d\d).*\.json$/.exec(name)?.[1];
  return date && !dateProblem(date) ? date : undefined;
}

/** A kill can come between making a file and filling it. It then counts as no file. */
export function isUnfilled(path: string): boolean {
  return reporting(path, ignore, () => statSync(path).size) === 0;
}

export function readAttempt(path: string | Buffer): DailyAttempt {
  return parseStored('daily', fileSchema, readFileSync(path, 'utf8'), 'The file');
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

export function saveResult(store: Store, date: CalendarDate, attempt: DailyAttempt): void {
  const { folders } = store;
  store.save({
    kind: 'daily',
    path: attemptPath(folders, date),
    run: () => fileAttempt(folders, date, attempt),
  });
}

/**
 * In the date's own file, or beside it if that holds another result or cannot be read. No result is replaced.
 * Returns whether anything was written.
 */
export function fileAttempt(folders: Folders, date: CalendarDate, attempt: DailyAttempt): boolean {
  for (const path of [attemptPath(folders, date), join(folders.daily, `${date}.${attempt.gameId}.json`)]) {
    if (createFile(path, attempt)) return true;
    const stored = v.safeParse(fileSchema, parseJson(readFileSync(path, 'utf8')));
    const own = stored.success && stored.output.gameId === attempt.gameId ? stored.output : undefined;
    const isOpen = own?.outcome === 'unfinished';
    if (isOpen) replaceFile(path, textOf(attempt));
    if (isOpen || own?.outcome === attempt.outcome) return isOpen;
  }
  return false;
}

/** Returns false if it holds something. Of two copies that try at once, the one that makes the file succeeds. */
function createFile(path: string, attempt: DailyAttempt): boolean {
  mkdirSync(dirname(path), { recursive: true });
  let file: number;
  try {
    file = openSync(path, 'wx');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (!isUnfilled(path)) return false;
    replaceFile(path, textOf(attempt));
    return true;
  }
  try {
    writeFileSync(file, textOf(attempt));
    return true;
  } catch (error) {
    // On a full disk a part of it would bar the date for good.
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(file);
  }
}

function textOf(attempt: DailyAttempt): string {
  return `${JSON.stringify({ format: FORMATS.daily, ...attempt })}\n`;
}
