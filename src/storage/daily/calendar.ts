import { type CalendarDate, dayBefore } from '../../game/dates.js';
import { describeFileError, isMissing, type Report } from '../files.js';
import type { Folders } from '../folders.js';
import { readGameFile } from '../games/game-file.js';
import { gamePath, listGames } from '../games/names.js';
import { attemptedDates, attemptOf, attemptPath, type DailyAttempt, readAttempt } from './attempts.js';

/** `helped` is a win with help, and `unreadable` an attempt whose file was reported. */
export type DayState = 'unplayed' | 'unfinished' | 'won' | 'helped' | 'lost' | 'abandoned' | 'unreadable';

export interface Day {
  readonly date: CalendarDate;
  readonly state: DayState;
  readonly attempt?: DailyAttempt;
}

/** The first attempts as they are on disk now. It reads a small file for each day, and never the history. */
export class DailyCalendar {
  constructor(
    private readonly folders: Folders,
    private readonly report: Report,
  ) {}

  day(date: CalendarDate): Day {
    try {
      const stored = readAttempt(this.folders, date);
      if (!stored) return { date, state: 'unplayed' };
      const attempt = stored.outcome === 'unfinished' ? this.fromGameFile(stored) : stored;
      return {
        date,
        state: attempt.helped && attempt.outcome === 'won' ? 'helped' : attempt.outcome,
        attempt,
      };
    } catch (error) {
      this.report(describeFileError(attemptPath(this.folders, date), error));
      return { date, state: 'unreadable' };
    }
  }

  /** Every day that has had an attempt, oldest first. */
  days(): Day[] {
    try {
      return attemptedDates(this.folders).map((date) => this.day(date));
    } catch (error) {
      this.report(describeFileError(this.folders.daily, error));
      return [];
    }
  }

  /** Days in a row won without help. A board that is still to be finished today does not break the run. */
  streak(today: CalendarDate): number {
    const { state } = this.day(today);
    return this.winsUpTo(state === 'unplayed' || state === 'unfinished' ? dayBefore(today) : today);
  }

  winsUpTo(last: CalendarDate): number {
    let streak = 0;
    for (let date = last; this.day(date).state === 'won'; date = dayBefore(date)) streak++;
    return streak;
  }

  /** The game's own file knows better: the process may have been killed before it could note the end. */
  private fromGameFile(stored: DailyAttempt): DailyAttempt {
    const { gameId } = stored;
    // Unfinished first: a game that ends meanwhile is then met again, rather than missed.
    const held = listGames(this.folders.unfinished).filter(({ id }) => id === gameId);
    for (const path of [...held.map((entry) => entry.path), gamePath(this.folders.finished, gameId)]) {
      try {
        const { game, events } = readGameFile(path);
        return attemptOf(gameId, game, events);
      } catch (error) {
        if (isMissing(error)) continue;
        this.report(describeFileError(path, error));
      }
    }
    return { ...stored, outcome: 'abandoned' };
  }
}

/** The longest run of `days`, which are oldest first. */
export function bestStreak(days: readonly Day[]): number {
  const runTo = new Map<CalendarDate, number>();
  for (const { date, state } of days) {
    if (state === 'won') runTo.set(date, 1 + (runTo.get(dayBefore(date)) ?? 0));
  }
  return Math.max(0, ...runTo.values());
}
