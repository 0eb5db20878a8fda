import type { CalendarDate } from '../game/dates.js';
import type { Game } from '../game/game.js';
import type { Cell } from '../game/geometry.js';
import type { Action } from '../game/moves.js';
import { clicksOf } from '../game/quick-numbers.js';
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
import type { JobRunner, RunOptions } from './worker/runner.js';
import type { WorkerDealer } from './worker-dealer.js';
import type { WorkerRedrawer } from './worker-redrawer.js';

export interface SessionParts {
  readonly game: Game;
  /** The game's player, its dealer and its redrawer. */
  readonly mailbox: Mailbox;
  readonly dealer: WorkerDealer;
  readonly redrawer: WorkerRedrawer;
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
  /** Each game has its own. The first pair is for the untouched board that a `Game` is made with. */
  recorder: Recorder;
  guard: SlipGuard;

  constructor(private readonly parts: SessionParts) {
    const { game, store, jobs } = parts;
    this.game = game;
    this.store = store;
    this.rules = parts.rules;
    this.jobs = jobs;
    this.bests = new PersonalBests(store.folders, jobs);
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
    const { game, store, mailbox, redrawer, isAtTerminal } = this.parts;
    this.recorder.leaveFor(plan);
    await mailbox.send({ setup: plan });
    redrawer.begin(plan);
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
    const { game, dealer, redrawer, mailbox } = this.parts;
    this.guard.noteRequest(action.kind);
    if (this.needsDeal(action)) {
      const outcome = await dealer.prepare(
        { settings: game.settings, seed: this.plan.seed, first: action },
        options,
      );
      if (outcome !== 'ready') return outcome;
    }
    for (const click of clicksOf(game, action)) {
      const redraw = game.mayRedrawFor(click) ? await redrawer.prepare(game, click, options) : undefined;
      if (options?.signal?.aborted) return 'stopped';
      const move = await mailbox.send({ action: click });
      if (move) this.recorder.record(move, redraw);
    }
    const result = this.recorder.dailyResult;
    if (result && this.dailyResults.get(result.date)?.practice !== false)
      this.dailyResults.set(result.date, result);
    return 'done';
  }

  /** After `no-board`: what there is to offer. */
  get shortfall(): Shortfall {
    return this.parts.dealer.shortfall;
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
