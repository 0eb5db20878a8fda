import { parentPort } from 'node:worker_threads';
import { type JobReply, type JobRequest, jobs, type OnProgress } from './jobs.js';

const PROGRESS_INTERVAL_MS = 100;

function reply(message: JobReply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', async ({ name, input }: JobRequest) => {
  let lastReport = performance.now();
  const onProgress: OnProgress = (progress, total) => {
    if (performance.now() - lastReport < PROGRESS_INTERVAL_MS) return;
    lastReport = performance.now();
    reply({ progress, total });
  };
  const job = jobs[name] as (input: unknown, onProgress: OnProgress) => unknown;
  reply({ result: await job(input, onProgress) });
});
