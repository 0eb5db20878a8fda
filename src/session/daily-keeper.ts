import type { CalendarDate } from '../game/dates.js';
import type { Game } from '../game/game.js';
import { type Attempt, attemptOf, attemptPath, claimDate, updateAttempt } from '../storage/daily-attempts.js';
import { DailyCalendar } from '../storage/daily-calendar.js';
import { describeFileError } from '../storage/file-errors.js';
import type { Report } from '../storage/find-games.js';
import type { Folders } from '../storage/folders.js';
import type { Events } from '../storage/game-file.js';
import { type DailyResult, FIRST_ATTEMPT_TAKEN } from '../wording/daily.js';
import type { Plan } from './plans.js';

export interface KeeperListener {
  readonly report: Report;
  readonly reportWriteFailure: Report;
}

/** Notes a date's first attempt as it is played, and the results that there are to share. */
export class DailyKeeper {
  /** That of the game on the board, once it is over. */
  result: DailyResult | undefined;
  private readonly shared = new Map<CalendarDate, DailyResult>();
  private date: CalendarDate | undefined;
  /** The game under which the date's file knows the attempt in play. */
  private claimedId: string | undefined;

  constructor(
    private readonly folders: Folders,
    private readonly listener: KeeperListener,
  ) {}

  /** The game on the board is a first attempt that has begun and not ended. */
  get isAttemptInPlay(): boolean {
    return this.claimedId !== undefined;
  }

  /** One for each date whose board was finished in this run. Practice does not displace a first attempt's. */
  get resultsToShare(): DailyResult[] {
    return [...this.shared.values()];
  }

  /** The attempt is kept for later when another game starts, unless that is practice on the same board. */
  outlasts(next: Plan): boolean {
    return this.isAttemptInPlay && next.daily !== this.date;
  }

  begin({ daily, origin, resumed }: Plan): void {
    this.date = daily;
    this.claimedId = origin === 'daily' ? resumed?.entry.id : undefined;
    this.result = undefined;
  }

  /** Returns false if another game was first. A claim that cannot be written is tried again at the end. */
  claim(gameId: string, game: Game, events: Events): boolean {
    if (this.write((date) => claimDate(this.folders, date, attemptOf(gameId, game, events)))) {
      this.claimedId = gameId;
    }
    return this.isAttemptInPlay;
  }

  /** After each move, and on leaving. A game that is not stored has no id. */
  note(gameId: string | undefined, game: Game, events: Events): void {
    const { date, claimedId } = this;
    this.result = undefined;
    if (!date) return;
    const attempt = attemptOf(gameId ?? '', game, events);
    const counts = claimedId !== undefined && this.keep(claimedId, attempt);
    this.claimedId = counts && attempt.outcome === 'unfinished' ? gameId : undefined;
    if (!game.isOver) return;

    const streak = counts ? new DailyCalendar(this.folders, this.listener.report).streak(date) : 0;
    this.result = { date, attempt, practice: !counts, streak };
    if (this.shared.get(date)?.practice !== false) this.shared.set(date, this.result);
  }

  /** Until the end, the date's file need only say which game to look at. */
  private keep(claimedId: string, attempt: Attempt): boolean {
    if (attempt.outcome === 'unfinished' && attempt.gameId === claimedId) return true;
    return this.write((date) => updateAttempt(this.folders, date, claimedId, attempt));
  }

  /** A write that fails leaves the attempt the player's own. */
  private write(isOurs: (date: CalendarDate) => boolean): boolean {
    const { date, listener } = this;
    if (!date) return false;
    try {
      if (isOurs(date)) return true;
      listener.report(FIRST_ATTEMPT_TAKEN);
      return false;
    } catch (error) {
      listener.reportWriteFailure(describeFileError(attemptPath(this.folders, date), error));
      return true;
    }
  }
}
