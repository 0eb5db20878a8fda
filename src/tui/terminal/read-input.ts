import type { Readable } from 'node:stream';
import { ButtonTracker } from './button-tracker.js';
import type { InputEvent, Reply, Token } from './input-events.js';
import { Tokenizer } from './tokenizer.js';

export function readInput(
  input: Readable,
  multiplexed: boolean,
  onEvent: (event: InputEvent | Reply) => void,
): void {
  const tokenizer = new Tokenizer();
  const buttons = new ButtonTracker(multiplexed);
  let timer: NodeJS.Timeout | undefined;

  const deliver = (tokens: readonly Token[]): void => {
    clearTimeout(timer);
    const { patienceMs } = tokenizer;
    if (patienceMs !== undefined) timer = setTimeout(() => deliver(tokenizer.timeOut()), patienceMs);
    for (const token of tokens) {
      for (const event of buttons.complete(token, Date.now())) onEvent(event);
    }
  };
  input.on('data', (bytes: Buffer) => deliver(tokenizer.push(bytes)));
}
