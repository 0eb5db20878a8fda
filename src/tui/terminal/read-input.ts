import type { Readable } from 'node:stream';
import { ButtonTracker } from './button-tracker.js';
import type { Token, UnnamedRelease } from './input-events.js';
import type { Tokenizer } from './tokenizer.js';

export function readInput(
  input: Readable,
  tokenizer: Tokenizer,
  multiplexed: boolean,
  onEvent: (event: Exclude<Token, UnnamedRelease>) => void,
): void {
  const buttons = new ButtonTracker(multiplexed);
  let timer: NodeJS.Timeout | undefined;
  let lastLook: NodeJS.Immediate | undefined;

  // Timers run before input is read, so after a busy spell the rest of a sequence may be waiting already.
  const timeOut = (): void => {
    lastLook = setImmediate(() => deliver(tokenizer.timeOut()));
  };

  const deliver = (tokens: readonly Token[]): void => {
    clearTimeout(timer);
    clearImmediate(lastLook);
    const { patienceMs } = tokenizer;
    if (patienceMs !== undefined) timer = setTimeout(timeOut, patienceMs);
    const events = tokens.flatMap((token) => buttons.complete(token, Date.now()));
    // Replies go first, since a key in the same read may end the process, which would then wait for them.
    for (const event of events) if (event.type === 'reply') onEvent(event);
    for (const event of events) if (event.type !== 'reply') onEvent(event);
  };
  input.on('data', (bytes: Buffer) => deliver(tokenizer.push(bytes)));
}
