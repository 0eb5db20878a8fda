import { type Dealer, dealAtRandom } from '../game/dealer.js';
import type { Layout } from '../game/layout.js';
import type { Shortfall } from '../solver/deal/grade-limits.js';
import type { DealRequest } from './worker/jobs.js';
import type { JobRunner, RunOptions } from './worker/runner.js';

/** Finding a no-guess board can take seconds, so it is done on the worker before `Game` asks for it. */
export class WorkerDealer {
  /** Why the last deal found no board. */
  shortfall: Shortfall = { nearest: undefined };
  private prepared: Layout | undefined;

  constructor(private readonly jobs: JobRunner) {}

  async prepare(request: DealRequest, options?: RunOptions): Promise<'ready' | 'no-board' | 'stopped'> {
    const answer = await this.jobs.run('deal', request, options);
    this.prepared = answer?.layout;
    if (!answer) return 'stopped';
    if (answer.shortfall) this.shortfall = answer.shortfall;
    return answer.layout ? 'ready' : 'no-board';
  }

  readonly deal: Dealer = (grid, settings, first, random) => {
    if (!settings.noGuess) return dealAtRandom(grid, settings, first, random);
    if (this.prepared) grid.fillFrom(this.prepared);
    return this.prepared !== undefined;
  };
}
