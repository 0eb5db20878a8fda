import type { CalendarDate } from '../game/dates.js';
import { type Attempt, attemptPath, storeAttempt } from './daily-attempts.js';
import { describeFileError } from './file-errors.js';
import type { Folders } from './folders.js';
import { type JournalListener, RETRY_MS } from './journal.js';

/** Writes the dates' files. Whatever fails is tried again until it works. */
export class DailyWriter {
  private readonly unsaved = new Map<CalendarDate, { attempt: Attempt; problem: string }>();
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly folders: Folders,
    private readonly listener: JournalListener,
  ) {}

  /** Why an attempt is still to be written, if one is. */
  get problem(): string | undefined {
    return [...this.unsaved.values()].at(0)?.problem;
  }

  /** Returns false if the date is another game's. An attempt that is still to be written holds its date too. */
  write(date: CalendarDate, attempt: Attempt): boolean {
    const waiting = this.unsaved.get(date)?.attempt;
    if (waiting && waiting.gameId !== attempt.gameId) return false;
    try {
      const isOurs = storeAttempt(this.folders, date, attempt);
      this.unsaved.delete(date);
      return isOurs;
    } catch (error) {
      const problem = describeFileError(attemptPath(this.folders, date), error);
      this.unsaved.set(date, { attempt, problem });
      this.listener.onFailure(problem);
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.catchUp(), RETRY_MS).unref();
      return true;
    }
  }

  catchUp(): void {
    if (!this.problem) return;
    for (const [date, { attempt }] of this.unsaved) this.write(date, attempt);
    if (!this.problem) this.listener.onRecovery();
  }
}
