import { type CalendarDate, dayBefore, localDate } from '../../calendar/dates.js';
import { ignore, type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { listPlayed, listReporting } from '../games/find-games.js';
import { gameText, readGameFile } from '../games/game-file.js';
import { type GameEntry, gamePath, givenId, isIdOf, timeOfId } from '../games/names.js';
import { kinds } from '../games/ranking.js';
import {
  attemptFiles,
  attemptOf,
  type DailyAttempt,
  fileAttempt,
  isUnfilled,
  readAttempt,
} from './attempts.js';

/** In any time zone, the hours of a date and of the day before are all this near to its noon in UTC. */
const DATE_REACH_MS = 50 * 60 * 60 * 1000;

/** `helped` is a win with help, and `unreadable` an attempt whose file was reported. */
export type DayState = 'unplayed' | 'unfinished' | 'won' | 'helped' | 'lost' | 'abandoned' | 'unreadable';

export interface Day {
  readonly date: CalendarDate;
  readonly state: DayState;
  readonly attempt?: DailyAttempt;
}

/** A stored game that was begun as its date's first attempt. A date has several where two machines' data have met. */
export interface PlayedAttempt {
  readonly date: CalendarDate;
  readonly attempt: DailyAttempt;
  readonly startedAt: string;
  readonly leftAt?: string;
}

/** Tomorrow's board is already today's to a friend further east, so playing it now is the attempt at it. */
export function isOpenForAttempt(date: CalendarDate): boolean {
  return [date, dayBefore(date)].includes(localDate());
}

/** Which attempt stands for each date: the one that began first. Make one afresh to see new files. */
export class DailyCalendar {
  private readonly files: ReadonlyMap<CalendarDate, readonly string[]>;
  private readonly filed = new Map<CalendarDate, DailyAttempt[]>();
  private storedGames: readonly GameEntry[] | undefined;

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

  /** By the date's one small file, where that settles it, since listing the games is too slow for the first frame. */
  day(date: CalendarDate): Day {
    const filed = this.filedOn(date);
    if (filed.length > 1) return this.checkedDay(date);
    const open = filed.filter(({ outcome }) => outcome === 'unfinished');
    return this.dayWith(
      date,
      attemptsIn(
        open.flatMap(({ gameId }) => this.filesOf(gameId)),
        date,
      ),
    );
  }

  /** Also by the games that began on that date. */
  checkedDay(date: CalendarDate): Day {
    return this.dayWith(date, this.playedOn(date));
  }

  /** For a streak, where only a day that would end it is worth the check. */
  readonly checkedIfNotWon = (date: CalendarDate): Day => {
    const day = this.day(date);
    return day.state === 'won' || day.state === 'unplayed' ? day : this.checkedDay(date);
  };

  /** A game knows better than the date's files, which stand in only for one that is gone. */
  dayWith(date: CalendarDate, played: readonly PlayedAttempt[]): Day {
    const filed = this.filedOn(date);
    const withoutGame = filed.filter((attempt) => !played.some((game) => isFileOf(attempt, game)));
    const results = withoutGame.filter(({ outcome }) => outcome !== 'unfinished');
    const first = [...results.map(rivalInFile), ...played.map(rivalInGame)].sort(byPrecedence).at(0)?.attempt;
    if (!first) {
      if (filed.length > 0) return dayOf(date, { ...filed[0], outcome: 'abandoned' });
      return { date, state: this.pathsOn(date).length > 0 ? 'unreadable' : 'unplayed' };
    }
    // The dialog goes by the files alone, so one that was lost or written over is made again.
    const isUnfiled = played.some(
      (game) => game.attempt === first && !filed.some((each) => isFileOf(each, game)),
    );
    if (isUnfiled) reporting(this.folders.daily, ignore, () => fileAttempt(this.folders, date, first));
    return dayOf(date, first);
  }

  /** For a game in play: whether another attempt, or another ending of its own, stands for the date. */
  isTakenFrom(date: CalendarDate, gameId: string): boolean {
    const played = this.playedOn(date);
    const { attempt } = this.dayWith(date, played);
    if (!attempt) return false;
    if (givenId(attempt.gameId) !== givenId(gameId)) return true;
    // With no game on the disk, its own open file reads as abandoned.
    return played.length > 0 && attempt.outcome !== 'unfinished';
  }

  private pathsOn(date: CalendarDate): string[] {
    return (this.files.get(date) ?? []).filter((path) => !isUnfilled(path));
  }

  private filedOn(date: CalendarDate): DailyAttempt[] {
    const read = (path: string): DailyAttempt | [] =>
      reporting(path, this.report, () => readAttempt(path)) ?? [];
    const filed = this.filed.get(date) ?? this.pathsOn(date).flatMap(read);
    this.filed.set(date, filed);
    return filed;
  }

  private playedOn(date: CalendarDate): PlayedAttempt[] {
    const noonMs = Date.parse(`${date}T12:00Z`);
    const filedIds = this.filedOn(date).map(({ gameId }) => gameId);
    const mayBeAttempt = ({ id }: GameEntry): boolean =>
      Math.abs((timeOfId(id) ?? 0) - noonMs) <= DATE_REACH_MS || filedIds.includes(id);
    this.storedGames ??= listPlayed(this.folders, ignore);
    return attemptsIn(this.storedGames.filter(mayBeAttempt), date);
  }

  /** Unfinished first: a game that ends meanwhile is then met again, rather than missed. */
  private filesOf(id: string): GameEntry[] {
    const open = listReporting(this.folders.unfinished, this.report).filter(
      (entry) => givenId(entry.id) === givenId(id),
    );
    return [...open, { id, path: gamePath(this.folders.finished, id) }];
  }
}

function dayOf(date: CalendarDate, attempt: DailyAttempt): Day {
  return { date, attempt, state: attempt.helped && attempt.outcome === 'won' ? 'helped' : attempt.outcome };
}

function attemptsIn(entries: readonly GameEntry[], date: CalendarDate): PlayedAttempt[] {
  return entries.flatMap(({ id, path }) => {
    const [header] = gameText(path).split('\n', 1);
    const stored = header.includes('"daily"') ? reporting(path, ignore, () => readGameFile(path)) : undefined;
    if (stored?.daily !== date || !kinds[stored.origin].isAttempt) return [];
    const { game, events, startedAt, leftAt } = stored;
    return [{ date, attempt: attemptOf(id, game, events), startedAt, leftAt }];
  });
}

/** By the time of its start too, since the game's file may have been renamed. */
function isFileOf({ gameId, outcome }: DailyAttempt, { attempt, startedAt }: PlayedAttempt): boolean {
  return (
    (gameId === attempt.gameId || isIdOf(gameId, startedAt)) &&
    [attempt.outcome, 'unfinished'].includes(outcome)
  );
}

interface Rival {
  readonly attempt: DailyAttempt;
  readonly startedMs: number;
  readonly endedMs: number;
}

function rivalInFile(attempt: DailyAttempt): Rival {
  return { attempt, startedMs: timeOfId(attempt.gameId) ?? Infinity, endedMs: 0 };
}

function rivalInGame({ attempt, startedAt, leftAt }: PlayedAttempt): Rival {
  const endedMs = attempt.outcome === 'unfinished' ? Infinity : Date.parse(leftAt ?? startedAt);
  return { attempt, startedMs: Date.parse(startedAt), endedMs };
}

/** Of two endings of one attempt, the earlier stands. Nothing here depends on a file's name, so every machine agrees. */
function byPrecedence(a: Rival, b: Rival): number {
  return (
    a.startedMs - b.startedMs ||
    a.endedMs - b.endedMs ||
    a.attempt.timeMs - b.attempt.timeMs ||
    a.attempt.percentCleared - b.attempt.percentCleared
  );
}
