import type { Worker } from 'node:worker_threads';
import { ExplainedError } from '../../input/input-error.js';
import { printable } from '../../input/text.js';
import { ignore } from '../../storage/files.js';
import type { JobInput, JobName, JobReply, JobRequest, JobResult, OnProgress } from './jobs.js';

export interface RunOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

const SUBJECTS: Readonly<Record<JobName, string>> = {
  deal: 'Dealing',
  grade: 'Grading the board',
  redraw: 'Judging it',
  odds: 'Counting the odds',
  hint: 'The hint',
  hintStages: 'The hint',
  why: 'The explanation',
  whyStages: 'The explanation',
  fatalCell: 'The explanation',
  missedCell: 'The explanation',
  neededGuesses: 'The review',
  waits: 'The review',
  review: 'The review',
  reviewLines: 'The review',
  par: 'Working out par',
  fewest: 'Finding the fewest clicks',
  clicks: 'The review',
  pace: 'Working out the pace',
  paceLines: 'The review',
  storedPace: 'Working out your pace',
  historyJson: 'Reading the history',
  standing: 'Checking the records',
  drill: 'Making a drill',
  puzzle: 'Making a puzzle',
  progress: 'Finding your next step',
  fatalDrill: 'Making the drill',
  replays: 'Listing the games',
  mendedMistakes: 'Reading your practice',
  mistakes: 'Looking for mistakes',
  strengths: 'Reading your practice',
  knownLosses: 'Reading the losses',
  lossCauses: 'Analysing the losses',
};

/** A job threw, or its thread died. No job is worth a game, so this is told to the player and play goes on. */
export class JobFailure extends ExplainedError {
  constructor(name: JobName, cause: unknown) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    super(`${SUBJECTS[name]} failed: ${printable(reason.split('\n')[0])}`);
  }
}

/** Runs jobs on worker threads, keeping one warm between jobs. */
export class JobRunner {
  private idle: Worker | undefined;

  constructor(private readonly workerFile: string) {}

  /** Resolves to nothing if the job is stopped, and rejects with a `JobFailure` if it fails. */
  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: RunOptions = {},
  ): Promise<JobResult<Name> | undefined> {
    try {
      return (await this.send({ name, input }, options)) as JobResult<Name> | undefined;
    } catch (error) {
      throw new JobFailure(name, error);
    }
  }

  /** Starts a worker, unless one is waiting, so that the next job need not. A failure is left for that job to meet. */
  warmUp(): void {
    this.take().then((worker) => this.giveBack(worker), ignore);
  }

  private async send(request: JobRequest, { signal, onProgress }: RunOptions): Promise<unknown> {
    const worker = await this.take();
    if (signal?.aborted) return this.giveBack(worker);
    return new Promise((resolve, reject) => {
      const onExit = (): void => reject(new Error('its thread ended'));
      const stop = (): void => {
        worker.removeAllListeners('message');
        void worker.terminate();
        resolve(undefined);
      };
      signal?.addEventListener('abort', stop);
      worker.on('error', reject).on('exit', onExit);
      worker.on('message', (reply: JobReply) => {
        if ('progress' in reply) return onProgress?.(reply.progress, reply.total);
        signal?.removeEventListener('abort', stop);
        worker.removeAllListeners('message').off('error', reject).off('exit', onExit);
        this.giveBack(worker);
        resolve(reply.result);
      });
      worker.postMessage(request);
    });
  }

  private async take(): Promise<Worker> {
    const { idle } = this;
    this.idle = undefined;
    const worker = idle ?? (await this.spawn());
    worker.ref();
    return worker;
  }

  /** A worker that dies between jobs is only replaced. */
  private async spawn(): Promise<Worker> {
    const { Worker } = await import('node:worker_threads');
    const worker = new Worker(this.workerFile, { env: { ...process.env, NODE_NO_WARNINGS: '1' } });
    const forget = (): void => {
      if (this.idle === worker) this.idle = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }

  private giveBack(worker: Worker): void {
    worker.unref();
    if (this.idle) void worker.terminate();
    else this.idle = worker;
  }
}
