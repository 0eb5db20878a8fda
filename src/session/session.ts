import type { Game } from '../game/game.js';
import type { Cell } from '../game/geometry.js';
import type { Action } from '../game/moves.js';
import type { Shortfall } from '../solver/deal/grade-limits.js';
import type { Store } from '../storage/store.js';
import type { Mailbox } from './mailbox.js';
import { PersonalBests } from './personal-bests.js';
import { type Plan, planInstead } from './plans.js';
import type { Recorder } from './recorder.js';
import { SlipGuard } from './slip-guard.js';
import type { JobRunner, RunOptions } from './worker/runner.js';
import type { WorkerDealer } from './worker-dealer.js';

export interface SessionParts {
  readonly game: Game;
  /** The game's player and its dealer. */
  readonly mailbox: Mailbox;
  readonly dealer: WorkerDealer;
  readonly store: Store;
  readonly recorder: Recorder;
  readonly jobs: JobRunner;
}

/** Takes each game from its plan to its record. Both front ends drive it, one request at a time. */
export class Session {
  readonly game: Game;
  readonly store: Store;
  readonly recorder: Recorder;
  readonly jobs: JobRunner;
  readonly guard: SlipGuard;
  readonly bests: PersonalBests;
  private current: Plan | undefined;

  constructor(private readonly parts: SessionParts) {
    this.game = parts.game;
    this.store = parts.store;
    this.recorder = parts.recorder;
    this.jobs = parts.jobs;
    this.bests = new PersonalBests(parts.store.folders, parts.jobs);
    this.guard = new SlipGuard(parts.game, parts.recorder);
  }

  get plan(): Plan {
    if (!this.current) throw new Error('No game has begun');
    return this.current;
  }

  /** Leaves any game in progress for this one. Resolves once it is laid out. */
  async begin(plan: Plan): Promise<void> {
    this.recorder.begin(plan);
    this.guard.noteRequest(undefined);
    this.current = plan;
    await this.parts.mailbox.send({ setup: plan });
    this.recorder.watch(this.game);
  }

  /** The first reveal of a no-guess game has to wait for its board. */
  needsDeal(action: Action): action is Action & Cell {
    return this.game.settings.noGuess && this.game.isFirstReveal(action);
  }

  /** Makes a move and stores it. `dealing` follows or stops a deal, which may also find no board. */
  async act(action: Action, dealing?: RunOptions): Promise<'done' | 'no-board' | 'stopped'> {
    const { game, dealer, mailbox, recorder } = this.parts;
    this.guard.noteRequest(action.kind);
    if (this.needsDeal(action)) {
      const outcome = await dealer.prepare(
        { settings: game.settings, seed: this.plan.seed, first: action },
        dealing,
      );
      if (outcome !== 'ready') return outcome;
    }
    const move = await mailbox.send({ action });
    if (move) recorder.record(move, game);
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

  /** Lets `Game.start` return, which ends the program. */
  end(): void {
    void this.parts.mailbox.send({ setup: undefined });
  }
}
