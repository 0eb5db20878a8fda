import type { CalendarDate } from '../calendar/dates.js';
import type { Game } from '../game/game.js';
import type { Cell } from '../game/geometry.js';
import type { Layout } from '../game/layout.js';
import type { Action, CellAction } from '../game/moves.js';
import { clicksOf } from '../game/quick-numbers.js';
import { freshSeed } from '../game/random.js';
import { mayRedraw } from '../game/rules.js';
import { type BoardSize, briefSize, isSameSize, settingsWith, sizeProblem } from '../game/settings.js';
import type { Shortfall } from '../solver/deal/grade-limits.js';
import type { Store } from '../storage/store.js';
import type { DailyResult } from '../wording/daily.js';
import { unsavedAtExit } from '../wording/saving.js';
import type { Mailbox } from './mailbox.js';
import type { NextRules } from './next-rules.js';
import { PersonalBests } from './personal-bests.js';
import { newPlan, type Plan, planInstead } from './plans.js';
import { Recorder } from './recorder.js';
import { SlipGuard } from './slip-guard.js';
import { JobFailure, type JobRunner, type RunOptions } from './worker/runner.js';

export interface SessionParts {
  readonly game: Game;
  /** The game's player. */
  readonly mailbox: Mailbox;
  readonly store: Store;
  readonly rules: NextRules;
  readonly jobs: JobRunner;
  readonly isAtTerminal: boolean;
}

/** Takes each game from its plan to its record. Both front ends drive it, one request at a time. */
export class Session {
  readonly game: Game;
  readonly store: Store;
  readonly rules: NextRules;
  readonly jobs: JobRunner;
  readonly bests: PersonalBests;
  /** One for each date whose board was finished in this run. Practice does not displace a first attempt's. */
  readonly dailyResults = new Map<CalendarDate, DailyResult>();
  /** How many games have been won or lost in this run. */
  gamesEnded = 0;
  /** Each game has its own. The first pair is for the untouched board that a `Game` is made with. */
  recorder: Recorder;
  guard: SlipGuard;
  /** After `no-board`: what there is to offer. */
  shortfall: Shortfall = { nearest: undefined };
  private redrawSeed = '';

  constructor(private readonly parts: SessionParts) {
    const { game, store, jobs } = parts;
    this.game = game;
    this.store = store;
    this.rules = parts.rules;
    this.jobs = jobs;
    this.bests = new PersonalBests(store, jobs);
    this.recorder = new Recorder(store, game, newPlan(game.settings), parts.isAtTerminal);
    this.guard = new SlipGuard(game, this.recorder);
  }

  get plan(): Plan {
    return this.recorder.plan;
  }

  /** A new board of this size. Pipes and seeds take no chosen rule, so that they give everyone the same game. */
  planFor(size: BoardSize, seed?: string): Plan {
    const takesChoices = this.parts.isAtTerminal && seed === undefined;
    return newPlan(settingsWith(size, takesChoices ? this.rules.current : this.rules.byOptionsAlone), seed);
  }

  /** A new board of the size in play. Nothing if there can be none: a given board may have no mines. */
  anotherPlan(): Plan | undefined {
    const { settings } = this.game;
    return sizeProblem(settings) ? undefined : this.planFor(settings);
  }

  /** Leaves any game in progress for this one. Resolves once it is laid out. */
  async begin(plan: Plan): Promise<void> {
    const { game, store, mailbox, isAtTerminal } = this.parts;
    this.recorder.leaveFor(plan);
    await mailbox.send({ setup: plan });
    // A given board has no seed.
    this.redrawSeed = plan.seed || freshSeed();
    // The worker starts now, since a wait for it at the first guess would give the guess away.
    if (mayRedraw(plan.settings)) this.jobs.warmUp();
    this.recorder = new Recorder(store, game, plan, isAtTerminal);
    this.guard = new SlipGuard(game, this.recorder);
    if (isAtTerminal && !plan.layout && !plan.resumed) this.rememberSize(plan.settings);
  }

  private rememberSize({ height, width, mines }: BoardSize): void {
    const lastSize = { height, width, mines };
    if (!isSameSize(lastSize, this.store.memory.lastSize ?? briefSize)) this.store.remember({ lastSize });
  }

  /** The first reveal of a no-guess game has to wait for its board. */
  needsDeal(action: Action): action is Action & Cell {
    return this.game.settings.noGuess && this.game.isFirstReveal(action);
  }

  /** Makes a move and stores it. `options` follow or stop any wait for the worker. A deal may find no board. */
  async act(action: Action, options?: RunOptions): Promise<'done' | 'no-board' | 'stopped'> {
    const { game, mailbox } = this.parts;
    this.guard.noteRequest(action.kind);
    for (const click of clicksOf(game, action)) {
      const layout = await this.layoutFor(click, options);
      if (options?.signal?.aborted) return 'stopped';
      if (!layout && this.needsDeal(click)) return 'no-board';
      const move = await mailbox.send({ action: layout && 'row' in click ? { ...click, layout } : click });
      if (move) this.recorder.record(move);
      if (move && game.isOver) this.gamesEnded++;
    }
    const result = this.recorder.dailyResult;
    if (result && this.dailyResults.get(result.date)?.practice !== false)
      this.dailyResults.set(result.date, result);
    return 'done';
  }

  /** The layout that a move brings, if any. Finding one can take seconds, so the worker does it. */
  private async layoutFor(action: Action, options?: RunOptions): Promise<Layout | undefined> {
    if (this.needsDeal(action)) return this.deal(action, options);
    return this.game.mayRedrawFor(action) ? this.redraw(action, options) : undefined;
  }

  private async deal(first: Cell, options?: RunOptions): Promise<Layout | undefined> {
    const answer = await this.jobs.run(
      'deal',
      { settings: this.game.settings, seed: this.plan.seed, first },
      options,
    );
    if (answer?.shortfall) this.shortfall = answer.shortfall;
    return answer?.layout;
  }

  private async redraw(move: CellAction, options?: RunOptions): Promise<Layout | undefined> {
    const { redrawRequest } = await import('../solver/luck/request.js');
    const request = redrawRequest(this.game, move, this.redrawSeed);
    try {
      return request && (await this.jobs.run('redraw', request, options));
    } catch (error) {
      if (!(error instanceof JobFailure)) throw error;
      this.store.report(`A move was left to luck. ${error.message}`);
      return undefined;
    }
  }

  /** After `no-board`: the same game, flags included, with what is on offer. Its first cell is still to be opened. */
  async takeOffer({ row, col }: Cell): Promise<void> {
    await this.begin(planInstead(this.plan, this.game, { row, col }, this.shortfall));
  }

  /** Stopping a running clock labels the game as paused. */
  holdClock(held: boolean): void {
    const wasRunning = this.game.clockIsRunning;
    this.game.setPaused(held);
    if (held && wasRunning) this.recorder.note('pause');
  }

  /** Call it each second. */
  tick(): void {
    if (this.game.clockIsRunning) this.recorder.saveClock();
  }

  /** Keeps the game to be resumed, and tries once more to save. Returns a warning if something is lost. */
  quit(): string | undefined {
    this.recorder.leave('quit');
    this.store.retry();
    return unsavedAtExit(this.store);
  }

  /** Lets `Game.start` return, which ends the program. */
  end(): void {
    void this.parts.mailbox.send({ setup: undefined });
  }
}
