import type { Game, Redrawer } from '../game/game.js';
import type { Layout } from '../game/layout.js';
import type { CellAction } from '../game/moves.js';
import type { Setup } from '../game/player.js';
import { freshSeed } from '../game/random.js';
import { mayRedraw } from '../game/rules.js';
import type { Report } from '../storage/files.js';
import { JobFailure, type JobRunner, type RunOptions } from './worker/runner.js';

/** Judging a move can take seconds on a large board, so it is done on the worker before `Game` asks for a redraw. */
export class WorkerRedrawer {
  private seed = '';
  private prepared: Layout | undefined;

  constructor(
    private readonly jobs: JobRunner,
    private readonly report: Report,
  ) {}

  /** The worker starts now: at the first guess, the wait for it would give the guess away. */
  begin({ settings, seed }: Setup): void {
    // A given board has no seed.
    this.seed = seed || freshSeed();
    if (mayRedraw(settings)) this.jobs.warmUp();
  }

  /** Resolves to the layout that the move will be made on, if that is a new one. */
  async prepare(game: Game, move: CellAction, options?: RunOptions): Promise<Layout | undefined> {
    const { redrawRequest } = await import('../solver/luck/request.js');
    const request = redrawRequest(game, move, this.seed);
    try {
      this.prepared = request && (await this.jobs.run('redraw', request, options));
    } catch (error) {
      if (!(error instanceof JobFailure)) throw error;
      this.report(`A move was left to luck. ${error.message}`);
    }
    return this.prepared;
  }

  readonly redraw: Redrawer = () => {
    const { prepared } = this;
    this.prepared = undefined;
    return prepared;
  };
}
