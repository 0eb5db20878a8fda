import { JobFailure, type RunOptions } from '../session/worker/runner.js';

/** Most work ends sooner than this, and a message for it would only flicker. */
const QUIET_MS = 150;

/** The screen that the work is for. */
export interface WorkHost {
  redraw(): void;
  /** Tells the player why the work failed. */
  notify(message: string): void;
}

/** One piece of work at a time. Starting another, or stopping, drops the answer of the one before. */
export class BackgroundWork {
  /** What to show the player, once the work has gone on long enough to notice. */
  status: string | undefined;
  private controller: AbortController | undefined;

  constructor(private readonly host: WorkHost) {}

  get isRunning(): boolean {
    return this.controller !== undefined;
  }

  /** Resolves to nothing if it is stopped or fails. `describe` is given the latest progress figure. */
  async run<Result>(
    describe: (done: number, total?: number) => string,
    work: (options: RunOptions) => Promise<Result | undefined>,
  ): Promise<Result | undefined> {
    this.stop();
    const controller = new AbortController();
    this.controller = controller;
    const { signal } = controller;
    const onProgress = (done: number, total?: number): void => {
      if (signal.aborted) return;
      this.status = `${describe(done, total)} Esc stops.`;
      this.host.redraw();
    };
    const timer = setTimeout(() => this.status ?? onProgress(0), QUIET_MS);
    const result = await work({ signal, onProgress }).catch((error) => {
      if (!(error instanceof JobFailure)) throw error;
      this.host.notify(error.message);
      return undefined;
    });
    clearTimeout(timer);
    if (signal.aborted) return undefined;
    this.stop();
    this.host.redraw();
    return result;
  }

  stop(): void {
    this.controller?.abort();
    this.controller = undefined;
    this.status = undefined;
  }
}
