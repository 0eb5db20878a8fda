import { PassThrough, pipeline, type Readable } from 'node:stream';
import { toHalfWidth } from '../game/typing.js';
import { printable } from '../wording/text.js';
import { LineReader } from './line-reader.js';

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
