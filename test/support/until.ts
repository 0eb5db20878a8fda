import { setTimeout as nextPoll } from 'node:timers/promises';

export const PATIENCE_MS = 20_000;

/** Polls until `condition` returns something truthy, and returns that. */
export async function until(condition, describeFailure = () => String(condition)) {
  const deadline = Date.now() + PATIENCE_MS;
  while (true) {
    const result = await condition();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${describeFailure()}`);
    await nextPoll(5);
  }
}
