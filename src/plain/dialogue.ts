import { PassThrough, pipeline, type Readable } from 'node:stream';
import { printable, toHalfWidth } from '../input/text.js';
import type { RunOptions } from '../session/worker/runner.js';

/** Questions and answers on the standard streams, with no escape codes. */
export class Dialogue {
  readonly isAtTerminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  private readonly lines = new LineReader(pausableInput());
  private isAsking = false;

  say(text: string): void {
    process.stdout.write(`${text}\n`);
  }

  /** Nothing at the end of input. */
  async ask(prompt: string): Promise<string | undefined> {
    process.stdout.write(prompt);
    this.isAsking = true;
    const answer = await this.lines.next();
    this.isAsking = false;
    // A terminal echoes what is typed. Doing so for a pipe makes its transcript read the same.
    const isEchoed = this.isAtTerminal && answer !== undefined;
    if (!isEchoed) this.say(printable((answer ?? '').replaceAll('\t', ' ')));
    return answer && toHalfWidth(answer);
  }

  /** So that the shell's prompt does not follow an unanswered one of ours. */
  endLine(): void {
    if (this.isAsking) this.say('');
  }

  isNextAnswer(word: string): boolean {
    return this.lines.peek()?.trim().toLowerCase() === word;
  }
}

/** A stream that is iterated directly ignores `pause`, which Ctrl-Z needs on a terminal. */
function pausableInput(): Readable {
  return process.stdin.isTTY ? pipeline(process.stdin, new PassThrough(), () => {}) : process.stdin;
}

/** The rest of a longer line is dropped, so that endless input costs no memory. */
const MAX_LINE_LENGTH = 1000;

/** One reader for the whole dialogue: `readline`'s `question` loses piped lines between calls. */
export class LineReader {
  private readonly chunks: AsyncIterator<string>;
  private lines: string[] = [];
  private partial = '';

  constructor(input: Readable) {
    this.chunks = input.setEncoding('utf8')[Symbol.asyncIterator]();
  }

  /** A line that has arrived but not been taken. It never waits for one. */
  peek(): string | undefined {
    return this.lines.at(-1) ?? (this.partial || undefined);
  }

  /** Nothing at the end of input. */
  async next(): Promise<string | undefined> {
    while (this.lines.length === 0) {
      const { value, done } = await this.chunks.next();
      if (done && this.partial === '') return undefined;
      const pieces = `${this.partial}${done ? '\n' : value}`
        .split('\n')
        .map((line) => line.slice(0, MAX_LINE_LENGTH));
      this.partial = pieces.pop() ?? '';
      this.lines = pieces.reverse();
    }
    return this.lines.pop()?.trim();
  }
}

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
