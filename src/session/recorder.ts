import { type CalendarDate, dayBefore } from '../calendar/dates.js';
import type { Game } from '../game/game.js';
import type { Action, Timed } from '../game/moves.js';
import { winsUpTo } from '../statistics/streaks.js';
import { attemptOf, claimDate, type DailyAttempt, saveResult } from '../storage/daily/attempts.js';
import { DailyCalendar, isOpenForAttempt } from '../storage/daily/calendar.js';
import { ignore } from '../storage/files.js';
import {
  closingLine,
  eventLine,
  ghostLine,
  hasBegun,
  headerLine,
  layoutLine,
  seenMineLine,
} from '../storage/games/game-file.js';
import { Journal } from '../storage/games/journal.js';
import { type GameEvent, type GameFacts, isRanked, kinds, type Origin } from '../storage/games/ranking.js';
import type { Store } from '../storage/store.js';
import { ATTEMPT_KEPT, type DailyResult, dateHasChanged, NOT_FIRST_ATTEMPT } from '../wording/daily.js';
import type { Plan } from './plans.js';

/** Stores one game as it is played, and holds the facts that decide whether it is ranked. */
export class Recorder implements GameFacts {
  origin: Origin;
  readonly events: Set<GameEvent>;
  /** A game on a pipe is not, unless it was stored before. */
  readonly isStored: boolean;
  /** Only for a daily board, while its game is over. */
  dailyResult: DailyResult | undefined;
  private journal: Journal | undefined;
  private isLayoutStored: boolean;

  constructor(
    readonly store: Store,
    private readonly game: Game,
    readonly plan: Plan,
    isAtTerminal: boolean,
  ) {
    const { resumed } = plan;
    this.isStored = isAtTerminal || resumed !== undefined;
    this.origin = plan.origin;
    this.events = new Set(resumed?.stored.events);
    this.isLayoutStored = resumed?.stored.game.layout !== undefined;
    if (!resumed) return;
    this.journal = new Journal(store, resumed);
    if (resumed.isMarkedAsPractice) this.note('hint');
    this.note('resume');
    this.checkAttempt();
  }

  get ranked(): boolean {
    return this.isStored && isRanked(this);
  }

  /** Nothing until the first move is stored. */
  get id(): string | undefined {
    return this.journal?.gameId;
  }

  /** A date's first attempt that has begun and not ended. */
  get isAttemptInPlay(): boolean {
    return this.attemptDate !== undefined && this.openJournal !== undefined;
  }

  record(move: Timed<Action>): void {
    const { game } = this;
    if (move.kind === 'undo') this.events.add('undo');
    // A date's one attempt is not spent on a flag.
    const isUntried = kinds[this.origin].isAttempt && !hasBegun(game, this.events);
    if (this.isStored && !isUntried) this.write(move);
    const { daily } = this.plan;
    this.dailyResult = daily && game.isOver ? this.resultOn(daily) : undefined;
  }

  note(kind: 'hint' | 'odds' | 'pause' | 'resume'): void {
    const isRepeatedHelp = (kind === 'hint' || kind === 'odds') && this.events.has(kind);
    this.events.add(kind);
    if (!isRepeatedHelp) this.openJournal?.append(eventLine({ kind, timeMs: this.game.timeMs }));
  }

  saveClock(): void {
    this.openJournal?.saveClock(this.game.timeMs);
  }

  /** Starting over abandons a game in progress. Turning to a stored game, or to or from a daily board, keeps it. */
  leaveFor(next: Plan): void {
    const changesDate = next.daily !== this.plan.daily;
    const keepsAttempt = changesDate && this.isAttemptInPlay;
    const isKept = next.resumed || keepsAttempt || (changesDate && next.daily);
    if (keepsAttempt) this.store.report(ATTEMPT_KEPT);
    this.leave(isKept ? 'quit' : kinds[next.origin].leaves);
  }

  leave(how: 'quit' | 'abandon'): void {
    const { openJournal: journal, game } = this;
    if (!journal) return;
    if (hasBegun(game, this.events) || (how === 'quit' && game.grid.flagCount > 0)) {
      this.events.add(how);
      journal.append(closingLine({ kind: how, timeMs: game.timeMs }));
      if (how === 'quit') journal.close('unfinished');
      else this.finish(journal);
    } else {
      journal.discard();
    }
    this.journal = undefined;
  }

  private get openJournal(): Journal | undefined {
    return this.journal?.isClosed ? undefined : this.journal;
  }

  /** The date whose first attempt this game is. */
  private get attemptDate(): CalendarDate | undefined {
    return kinds[this.origin].isAttempt ? this.plan.daily : undefined;
  }

  private get attempt(): DailyAttempt {
    return attemptOf(this.id ?? '', this.game, this.events);
  }

  private write(move: Timed<Action>): void {
    const { game } = this;
    if (this.journal?.isClosed && kinds[this.origin].keepsResult) {
      this.origin = 'takeover';
      this.journal = undefined;
    }
    if (game.isOver) this.checkAttempt();
    // The deal has a line of its own, so only a later layout is stored with its move.
    const stored = this.isLayoutStored ? move : { ...move, layout: undefined };
    const line = (game.isOver ? closingLine : eventLine)(stored);
    if (this.journal) this.journal.append(this.newLayoutLine() + line);
    else this.journal = this.startJournal();
    if (game.isOver) this.finish(this.journal);
  }

  private startJournal(): Journal {
    const { store, game, plan, events } = this;
    const journal = new Journal(store);
    const refusal = this.claimAttempt(journal.gameId);
    if (refusal) this.makePractice(refusal);
    this.isLayoutStored = false;
    const helps = (['hint', 'odds'] as const).filter((kind) => events.has(kind));
    const lines = [
      headerLine({
        startedAt: new Date().toISOString(),
        settings: game.settings,
        origin: this.origin,
        seed: plan.seed,
        daily: plan.daily,
      }),
      this.newLayoutLine(),
      plan.ghost ? ghostLine(plan.ghost) : '',
      ...helps.map((kind) => eventLine({ kind, timeMs: 0 })),
      ...game.seenMines.map(seenMineLine),
      ...game.moves.map(eventLine),
    ];
    journal.append(lines.join(''));
    return journal;
  }

  /** Returns why not, if a game that was planned as a first attempt cannot be one. */
  private claimAttempt(gameId: string): string | undefined {
    const date = this.attemptDate;
    if (!date) return undefined;
    if (!isOpenForAttempt(date)) return dateHasChanged(date);
    const isClaimed = claimDate(this.store, date, attemptOf(gameId, this.game, this.events));
    return isClaimed ? undefined : NOT_FIRST_ATTEMPT;
  }

  private newLayoutLine(): string {
    const { layout } = this.game;
    if (!layout || this.isLayoutStored) return '';
    this.isLayoutStored = true;
    return layoutLine(layout);
  }

  private finish(journal: Journal): void {
    journal.close('finished');
    if (this.attemptDate) saveResult(this.store, this.attemptDate, this.attempt);
  }

  /** The date may have gone to another game since this one began, or to another ending of this one. */
  private checkAttempt(): void {
    const { store, journal, attemptDate } = this;
    if (!journal || !attemptDate) return;
    if (new DailyCalendar(store.folders, ignore).isTakenFrom(attemptDate, journal.gameId))
      this.makePractice(NOT_FIRST_ATTEMPT);
  }

  private makePractice(reason: string): void {
    this.store.report(reason);
    this.origin = 'loaded';
  }

  /** The attempt itself may not be on the disk yet. */
  private resultOn(date: CalendarDate): DailyResult {
    const { store, attempt, events } = this;
    const calendar = new DailyCalendar(store.folders, store.report);
    const streak =
      this.ranked && attempt.outcome === 'won' ? 1 + winsUpTo(dayBefore(date), calendar.checkedIfNotWon) : 0;
    return {
      date,
      attempt,
      practice: this.attemptDate === undefined,
      paused: events.has('pause'),
      resumed: events.has('resume'),
      rules: this.game.settings,
      streak,
    };
  }
}
