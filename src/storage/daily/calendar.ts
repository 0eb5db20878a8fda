import type { CalendarDate } from '../../game/dates.js';
import { ignore, type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { listPlayed, listReporting } from '../games/find-games.js';
import { gameText, readGameFile, type StoredGame } from '../games/game-file.js';
import { type GameEntry, gamePath, timeOfId } from '../games/names.js';
import { whyUnranked } from '../games/ranking.js';
import {
  attemptFiles,
  attemptOf,
  type DailyAttempt,
  fileAttempt,
  isUnfilled,
  readAttempt,
} from './attempts.js';

/** In any time zone, a date's hours are all this near to its noon in UTC. */
const DATE_REACH_MS = 26 * 60 * 60 * 1000;

/** `helped` is a win with help, and `unreadable` an attempt whose file was reported. */
export type DayState = 'unplayed' | 'unfinished' | 'won' | 'helped' | 'lost' | 'abandoned' | 'unreadable';

export interface Day {
  readonly date: CalendarDate;
  readonly state: DayState;
  readonly attempt?: DailyAttempt;
  /** When the attempt began. */
  readonly startedMs?: number;
}

/** A date has several where the data of two machines have met. */
interface Rival {
  readonly attempt: DailyAttempt;
  /** Infinite if it is not known, or if the attempt has left neither a result nor a game. */
  readonly startedMs: number;
}

/** Which attempt stands for each date: the earliest that was played. Make one afresh to see new files. */
export class DailyCalendar {
  private readonly files: ReadonlyMap<CalendarDate, readonly string[]>;

  constructor(
    private readonly folders: Folders,
    private readonly report: Report,
  ) {
    this.files = reporting(folders.daily, report, () => attemptFiles(folders)) ?? new Map();
  }

  /** Those that have a file. */
  get dates(): CalendarDate[] {
    return [...this.files.keys()];
  }

  /** By the date's small files, and by any of `games` that they have lost sight of, which is then filed again. */
  day(date: CalendarDate, games: readonly GameEntry[] = []): Day {
    const paths = (this.files.get(date) ?? []).filter((path) => !isUnfilled(path));
    const filed = paths.flatMap((path) => reporting(path, this.report, () => this.filedAt(path)) ?? []);
    const unfiled = games
      .filter(({ id }) => !filed.some(({ attempt }) => attempt.gameId === id))
      .flatMap((entry) => attemptIn(entry, date) ?? []);
    const first = [...filed, ...unfiled].sort(byPrecedence).at(0);
    if (!first) return { date, state: paths.length > 0 ? 'unreadable' : 'unplayed' };

    const { attempt } = first;
    if (unfiled.includes(first))
      reporting(this.folders.daily, ignore, () => fileAttempt(this.folders, date, attempt));
    return {
      date,
      state: attempt.helped && attempt.outcome === 'won' ? 'helped' : attempt.outcome,
      ...first,
    };
  }

  /** Also by the games that began on that date. Listing them is too slow for the first frame. */
  checkedDay(date: CalendarDate): Day {
    const noonMs = Date.parse(`${date}T12:00Z`);
    const isNear = ({ id }: GameEntry): boolean => Math.abs((timeOfId(id) ?? 0) - noonMs) <= DATE_REACH_MS;
    return this.day(date, listPlayed(this.folders, ignore).filter(isNear));
  }

  /** For a streak, where only a day that would end it is worth the check. */
  readonly checkedIfNotWon = (date: CalendarDate): Day => {
    const day = this.day(date);
    return day.state === 'won' || day.state === 'unplayed' ? day : this.checkedDay(date);
  };

  /** Without a result, the game's own file knows better: the process may have been killed before noting the end. */
  private filedAt(path: string): Rival {
    const attempt = readAttempt(path);
    const { gameId, outcome } = attempt;
    if (outcome !== 'unfinished')
      return { attempt, startedMs: timeOfId(gameId) ?? startOf(this.gameWith(gameId)) };
    const stored = this.gameWith(gameId);
    return stored
      ? rivalOf(gameId, stored)
      : { attempt: { ...attempt, outcome: 'abandoned' }, startedMs: Infinity };
  }

  private gameWith(id: string): StoredGame | undefined {
    const { unfinished, finished } = this.folders;
    // Unfinished first: a game that ends meanwhile is then met again, rather than missed.
    const held = listReporting(unfinished, this.report).filter((entry) => entry.id === id);
    for (const path of [...held.map((entry) => entry.path), gamePath(finished, id)]) {
      const stored = reporting(path, this.report, () => readGameFile(path));
      if (stored) return stored;
    }
    return undefined;
  }
}

/** Nothing unless the game was played as that date's first attempt. */
function attemptIn({ id, path }: GameEntry, date: CalendarDate): Rival | undefined {
  const [header] = gameText(path).split('\n', 1);
  if (!header.includes('"daily"')) return undefined;
  const stored = reporting(path, ignore, () => readGameFile(path));
  if (stored?.daily !== date) return undefined;
  const why = whyUnranked(stored);
  return why === 'practice-board' || why === 'second-attempt' || why === 'copied'
    ? undefined
    : rivalOf(id, stored);
}

function rivalOf(id: string, stored: StoredGame): Rival {
  return { attempt: attemptOf(id, stored.game, stored.events), startedMs: startOf(stored) };
}

function startOf(stored: StoredGame | undefined): number {
  return stored ? Date.parse(stored.startedAt) : Infinity;
}

/** Two that began together are one game, and its result comes before its earlier state. */
function byPrecedence(a: Rival, b: Rival): number {
  const isOpen = ({ attempt }: Rival): number => Number(attempt.outcome === 'unfinished');
  return a.startedMs - b.startedMs || isOpen(a) - isOpen(b);
}
