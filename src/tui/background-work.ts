import type { RunOptions } from '../session/worker/runner.js';

/** Most work ends sooner than this, and a message for it would only flicker. */
const QUIET_MS = 150;

/** One piece of work at a time. Starting another, or stopping, drops the answer of the one before. */
export class BackgroundWork {
  /** What to show the player, once the work has gone on long enough to notice. */
  status: string | undefined;
  private controller: AbortController | undefined;

  constructor(private readonly redraw: () => void) {}

  get isRunning(): boolean {
    return this.controller !== undefined;
  }

  /** Resolves to nothing if it is stopped. `describe` is given the latest progress figure. */
  async run<Result>(
    describe: (done: number) => string,
    work: (options: RunOptions) => Promise<Result | undefined>,
  ): Promise<Result | undefined> {
    this.stop();
    const controller = new AbortController();
    this.controller = controller;
    const { signal } = controller;
    const onProgress = (done: number): void => {
      if (signal.aborted) return;
      this.status = `${describe(done)} Esc stops.`;
      this.redraw();
    };
    const timer = setTimeout(() => this.status ?? onProgress(0), QUIET_MS);
    const result = await work({ signal, onProgress });
    clearTimeout(timer);
    if (signal.aborted) return undefined;
    this.stop();
    this.redraw();
    return result;
  }

  stop(): void {
    this.controller?.abort();
    this.controller = undefined;
    this.status = undefined;
  }
}
