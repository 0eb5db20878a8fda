import { type CalendarDate, dayBefore } from '../game/dates.js';
import type { Game } from '../game/game.js';
import { type Attempt, attemptOf, attemptPath, storeAttempt } from '../storage/daily/attempts.js';
import { DailyCalendar } from '../storage/daily/calendar.js';
import type { Events } from '../storage/games/game-file.js';
import type { Store } from '../storage/store.js';
import { type DailyResult, FIRST_ATTEMPT_TAKEN } from '../wording/daily.js';
import type { Plan } from './plans.js';

/** Notes a date's first attempt as it is played, and the results that there are to share. */
export class DailyKeeper {
  /** That of the game on the board, once it is over. */
  result: DailyResult | undefined;
  private readonly shared = new Map<CalendarDate, DailyResult>();
  private date: CalendarDate | undefined;
  /** The game under which the date's file knows the attempt in play. */
  private claimedId: string | undefined;

  constructor(private readonly store: Store) {}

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

  /** Returns false if another game was first. */
  claim(gameId: string, game: Game, events: Events): boolean {
    if (this.write(attemptOf(gameId, game, events))) this.claimedId = gameId;
    return this.isAttemptInPlay;
  }

  /** After each move, and on leaving. A game that is not stored has no id. */
  note(gameId: string | undefined, game: Game, events: Events): void {
    const { date, claimedId } = this;
    this.result = undefined;
    if (!date) return;
    const attempt = attemptOf(gameId ?? '', game, events);
    // A game that changed its id has proved to be a copy of the attempt.
    const counts = claimedId === attempt.gameId && this.keep(attempt);
    this.claimedId = counts && attempt.outcome === 'unfinished' ? gameId : undefined;
    if (!game.isOver) return;

    const streak = counts ? this.streakWith(date, attempt) : 0;
    this.result = { date, attempt, practice: !counts, streak };
    if (this.shared.get(date)?.practice !== false) this.shared.set(date, this.result);
  }

  /** Until the end, the date's file need only say which game to look at. */
  private keep(attempt: Attempt): boolean {
    return attempt.outcome === 'unfinished' || this.write(attempt);
  }

  /** An attempt that is still to be written holds its date too. */
  private write(attempt: Attempt): boolean {
    const { store, date = '' } = this;
    const { gameId } = attempt;
    const path = attemptPath(store.folders, date);
    let isOurs = !store.unsaved('daily').some(({ write }) => write.path === path && write.gameId !== gameId);
    const run = (): void => {
      isOurs = storeAttempt(store.folders, date, attempt);
    };
    if (isOurs) store.save({ kind: 'daily', path, gameId, run });
    if (!isOurs) store.report(FIRST_ATTEMPT_TAKEN);
    return isOurs;
  }

  /** The attempt itself may not be on the disk yet. */
  private streakWith(date: CalendarDate, { outcome, helped }: Attempt): number {
    if (outcome !== 'won' || helped) return 0;
    return 1 + new DailyCalendar(this.store.folders, this.store.report).winsUpTo(dayBefore(date));
  }
}
