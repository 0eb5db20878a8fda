import type { Layout } from '../../game/layout.js';
import type { JobRunner } from '../../session/worker/runner.js';
import type { Par } from '../../solver/par/par.js';
import { type Figure, parFigures } from '../../wording/results.js';
import { BackgroundWork, type WorkHost } from '../background-work.js';

/** A board's par, worked out once it is wanted. Nothing waits for it. */
export class ParWork {
  private readonly work: BackgroundWork;
  private par: Par | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly jobs: JobRunner,
    host: WorkHost,
  ) {
    this.work = new BackgroundWork(host);
  }

  async start(): Promise<void> {
    if (this.par || this.work.isRunning) return;
    this.par = await this.work.run(
      () => '',
      (options) => this.jobs.run('par', this.layout, options),
    );
  }

  stop(): void {
    this.work.stop();
  }

  get figures(): Figure[] {
    return parFigures(this.par);
  }
}
