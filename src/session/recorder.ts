import type { Game } from '../game/game.js';
import type { Action, Timed } from '../game/moves.js';
import {
  closingLine,
  eventLine,
  hasBegun,
  headerLine,
  isRanked,
  layoutLine,
  type NoteKind,
  wasHelped,
} from '../storage/games/game-file.js';
import type { Shelf } from '../storage/games/game-place.js';
import { Journal } from '../storage/games/journal.js';
import { HEARTBEAT_MS, needsHeartbeat } from '../storage/games/owner.js';
import { type Kind, kinds, type Origin } from '../storage/games/ranking.js';
import type { Store } from '../storage/store.js';
import { ATTEMPT_KEPT } from '../wording/daily.js';
import { FORFEITS, unsavedAtExit } from '../wording/saving.js';
import { DailyKeeper } from './daily-keeper.js';
import type { Plan } from './plans.js';

/** Stores each game as it is played, and knows whether it is still ranked. */
export class Recorder {
  readonly daily: DailyKeeper;
  private plan: Plan | undefined;
  private origin: Origin = 'dealt';
  private events = new Set<NoteKind | 'undo'>();
  private journal: Journal | undefined;
  /** The game whose moves are in the journal. */
  private game: Game | undefined;
  private layoutIsStored = false;
  /** The journal of the game that just ended. */
  private ended: Journal | undefined;

  constructor(
    private readonly store: Store,
    private readonly isAtTerminal: boolean,
  ) {
    this.daily = new DailyKeeper(store);
    if (needsHeartbeat())
      setInterval(() => this.journal?.saveClock(this.game?.timeMs ?? 0), HEARTBEAT_MS).unref();
  }

  /** A stored game goes on being what it was, even when it is resumed on a pipe. */
  get kind(): Kind {
    return kinds[this.isAtTerminal || this.plan?.resumed ? this.origin : 'piped'];
  }

  get ranked(): boolean {
    return isRanked(this.kind, this.events);
  }

  get wasHelped(): boolean {
    return wasHelped(this.events);
  }

  /** Something of this game, or of an earlier one, is still to be written. */
  get isUnsaved(): boolean {
    return this.store.unsaved('game').length + this.store.unsaved('daily').length > 0;
  }

  get isResultUnsaved(): boolean {
    return this.ended?.isComplete === false;
  }

  /** The id of the game being played, or of the one that just ended. */
  get id(): string | undefined {
    return (this.journal ?? this.ended)?.gameId;
  }

  /** Starting over abandons a game in progress. Turning to a stored game or a daily board keeps it. */
  begin(plan: Plan): void {
    const outlasts = this.daily.outlasts(plan);
    const turnsToDaily = plan.daily !== undefined && plan.daily !== this.plan?.daily;
    if (outlasts) this.store.report(ATTEMPT_KEPT);
    this.leave(plan.resumed || outlasts || turnsToDaily ? 'quit' : kinds[plan.origin].leaves);
    this.daily.begin(plan);
    this.plan = plan;
    this.origin = plan.origin;
    this.events = new Set(plan.resumed?.stored.events);
    const { resumed } = plan;
    this.journal = resumed && new Journal(this.store, resumed);
    this.ended = undefined;
    this.layoutIsStored = resumed?.stored.game.layout !== undefined;
    if (resumed) this.write('resume', resumed.timeMs);
  }

  /** Tells the recorder which game the plan became. */
  watch(game: Game): void {
    this.game = game;
  }

  record(move: Timed<Action>, game: Game): void {
    if (move.kind === 'undo') this.events.add('undo');
    // A date's one attempt is not spent on a flag.
    const isUntriedDaily = this.origin === 'daily' && !hasBegun(game, this.events);
    if (this.kind.stored && !isUntriedDaily) this.keep(move, game);
    this.daily.note(this.id, game, this.events);
  }

  private keep(move: Timed<Action>, game: Game): void {
    // The first result stays in history. After that, every undone ending goes back into the same file.
    if (this.origin === 'takeover') this.journal ??= this.ended;
    const line = game.isOver ? closingLine(move) : eventLine(move);
    if (this.journal) this.append(this.newLayoutLine(game) + line, move.timeMs);
    else this.openJournal(game);
    if (game.isOver) this.closeJournal('finished');
  }

  note(kind: 'hint' | 'odds'): void {
    if (!this.events.has(kind)) this.write(kind, this.game?.timeMs ?? 0);
  }

  /** Stopping a running clock labels the game as paused. */
  holdClock(held: boolean): void {
    const { game } = this;
    if (!game) return;
    const wasRunning = game.clockIsRunning;
    game.setPaused(held);
    if (held && wasRunning) this.write('pause', game.timeMs);
    this.noticeOutsideHelp();
  }

  saveClock(): void {
    if (this.game?.clockIsRunning) this.journal?.saveClock(this.game.timeMs);
    this.noticeOutsideHelp();
  }

  /** Keeps the game to be resumed, and tries once more to save. Returns a warning if something is lost. */
  quit(): string | undefined {
    this.leave('quit');
    this.store.retry();
    return unsavedAtExit(this.store);
  }

  private write(kind: NoteKind, timeMs: number): void {
    this.events.add(kind);
    this.append(eventLine({ kind, timeMs }), timeMs);
  }

  private append(lines: string, timeMs: number): void {
    this.journal?.append(lines, timeMs);
    this.noticeForfeit();
  }

  private noticeOutsideHelp(): void {
    if (this.game && this.ranked) this.journal?.noticeOutsideHelp(this.game.timeMs);
    this.noticeForfeit();
  }

  private noticeForfeit(): void {
    const forfeit = (this.journal ?? this.ended)?.forfeit;
    if (!forfeit) return;
    if (this.ranked) this.store.report(FORFEITS[forfeit]);
    this.events.add('hint');
  }

  private leave(how: 'quit' | 'abandon'): void {
    const { journal, game } = this;
    this.game = undefined;
    if (!journal) return;
    const isWorthKeeping =
      !game || hasBegun(game, this.events) || (how === 'quit' && game.grid.flagCount > 0);
    if (!isWorthKeeping) {
      journal.discard();
      this.journal = undefined;
      return;
    }
    this.events.add(how);
    if (game) this.append(closingLine({ kind: how, timeMs: game.timeMs }), game.timeMs);
    this.closeJournal(how === 'quit' ? 'unfinished' : 'finished');
    if (game) this.daily.note(this.id, game, this.events);
  }

  /** At a game's first move, or when an undo reopens one whose result is already in history. */
  private openJournal(game: Game): void {
    if (this.ended) this.origin = 'takeover';
    this.journal = new Journal(this.store);
    if (this.origin === 'daily' && !this.daily.claim(this.journal.gameId, game, this.events))
      this.origin = 'loaded';
    this.layoutIsStored = false;
    const { settings, moves } = game;
    const lines = [
      headerLine({
        startedAt: new Date().toISOString(),
        settings,
        origin: this.origin,
        seed: this.plan?.seed ?? '',
        daily: this.plan?.daily,
      }),
      this.newLayoutLine(game),
      ...(['hint', 'odds'] as const)
        .filter((kind) => this.events.has(kind))
        .map((kind) => eventLine({ kind, timeMs: 0 })),
      ...moves.map(eventLine),
    ];
    this.append(lines.join(''), game.timeMs);
  }

  private closeJournal(shelf: Shelf): void {
    const { journal } = this;
    if (!journal) return;
    journal.close(shelf);
    this.noticeForfeit();
    this.ended = journal;
    this.journal = undefined;
  }

  private newLayoutLine({ layout }: Game): string {
    if (!layout || this.layoutIsStored) return '';
    this.layoutIsStored = true;
    return layoutLine(layout);
  }
}
