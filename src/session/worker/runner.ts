import { Worker } from 'node:worker_threads';
import type { JobInput, JobName, JobReply, JobRequest, JobResult, OnProgress } from './jobs.js';

export interface RunOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

/** Runs jobs on worker threads, keeping one warm between jobs. */
export class JobRunner {
  private idle: Worker | undefined;

  constructor(private readonly workerFile: string) {}

  /** Resolves to nothing if the job is stopped. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    { signal, onProgress }: RunOptions = {},
  ): Promise<JobResult<Name> | undefined> {
    const worker = this.take();
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        worker.removeAllListeners('message');
        void worker.terminate();
        resolve(undefined);
      };
      signal?.addEventListener('abort', stop);
      worker.on('error', reject);
      worker.on('message', (reply: JobReply) => {
        if ('progress' in reply) return onProgress?.(reply.progress);
        signal?.removeEventListener('abort', stop);
        worker.removeAllListeners('message').off('error', reject);
        this.giveBack(worker);
        resolve(reply.result as JobResult<Name>);
      });
      worker.postMessage({ name, input } satisfies JobRequest);
    });
  }

  private take(): Worker {
    const worker = this.idle ?? new Worker(this.workerFile);
    this.idle = undefined;
    worker.ref();
    return worker;
  }

  private giveBack(worker: Worker): void {
    worker.unref();
    if (this.idle) void worker.terminate();
    else this.idle = worker;
  }
}
