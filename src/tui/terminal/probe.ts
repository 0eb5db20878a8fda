import { closeSync, constants, openSync, readSync } from 'node:fs';
import { now } from '../../session/now.js';
import type { Capabilities } from './capabilities.js';
import type { Reply } from './input-events.js';

/** Like most of the game's symbols, this dot takes two columns in a terminal set up for East Asian text. */
const ASK_WIDTH = '\x1b[H·\x1b[6n';
const ASK_BACKGROUND = '\x1b]11;?\x1b\\';
/** Every terminal answers this, so after its answer no other is coming. */
const ASK_LAST = '\x1b[c';
const LAST_ANSWER = /\[\?[\d;]*c/;
const LONGEST_WAIT_MS = 1000;
const POLL_MS = 5;

/** Asks the terminal what the environment cannot tell. No frame waits for it: late answers cause a redraw. */
export class Probe {
  /** Nothing while no answer is awaited. */
  private askedAt: number | undefined;

  constructor(private capabilities: Capabilities) {}

  /** What to write. It leaves a mark, so the screen has to be cleared after it. */
  ask(): string {
    const { unicode, colours, mayHavePalette } = this.capabilities;
    this.askedAt = now();
    // Older terminals print a question that they do not know.
    const knowsColours = colours === 'palette' || mayHavePalette;
    return (unicode ? ASK_WIDTH : '') + (knowsColours ? ASK_BACKGROUND : '') + ASK_LAST;
  }

  /** Returns the capabilities if the reply changes them. */
  hear(reply: Reply): Capabilities | undefined {
    // Alt+F3 looks just like the answer of a wide terminal.
    if (this.askedAt === undefined) return undefined;
    if (reply.to === 'last') this.askedAt = undefined;
    const before = this.capabilities;
    if (reply.to === 'cursor' && reply.x > 1) this.capabilities = { ...before, unicode: false };
    // A terminal that can name its background has 256 colours, whatever it is called.
    if (reply.to === 'background' && before.colours !== 'none') {
      this.capabilities = { ...before, colours: 'palette', background: reply.isLight ? 'light' : 'dark' };
    }
    return this.capabilities === before ? undefined : this.capabilities;
  }

  /** Before the terminal is given back, reads any answer still on its way, which the shell would take for typing. */
  swallowLateAnswers(): void {
    const deadline = (this.askedAt ?? -Infinity) + LONGEST_WAIT_MS;
    if (now() >= deadline) return;
    this.askedAt = undefined;
    try {
      const terminal = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
      let heard = '';
      while (!LAST_ANSWER.test(heard) && now() < deadline) heard += readOrPause(terminal);
      closeSync(terminal);
    } catch {
      // The terminal is gone, or this is Windows.
    }
  }
}

/** The process is exiting or stopping, so there is no event loop to wait in. */
function readOrPause(terminal: number): string {
  const bytes = Buffer.alloc(1);
  try {
    if (readSync(terminal, bytes) > 0) return bytes.toString('latin1');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
  }
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  return '';
}
