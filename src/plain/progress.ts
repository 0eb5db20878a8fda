import type { RunOptions } from '../session/worker/runner.js';
import type { Dialogue } from './dialogue.js';

const QUIET_MS = 1000;
/** Long enough for a screen reader to finish the line before. */
const INTERVAL_MS = 5000;

/**
 * Says a line now and then about work that goes on long enough to notice. Not on a pipe, whose transcript
 * would then depend on the speed of the machine.
 */
export async function withProgress<Result>(
  dialogue: Dialogue,
  describe: (done: number, total?: number) => string,
  work: (options: RunOptions) => Promise<Result>,
): Promise<Result> {
  if (!dialogue.isAtTerminal) return work({});
  let line = describe(0);
  const speak = (): void => {
    dialogue.say(line);
    timer = setTimeout(speak, INTERVAL_MS);
  };
  let timer = setTimeout(speak, QUIET_MS);
  try {
    return await work({
      onProgress: (done, total) => {
        line = describe(done, total);
      },
    });
  } finally {
    clearTimeout(timer);
  }
}
