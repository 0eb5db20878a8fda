import { printable } from '../wording/basics.js';
import { LineReader } from './line-reader.js';

const PIPED_LINE_LENGTH = 160;

/** Questions and answers on the standard streams, with no escape codes. */
export class Dialogue {
  private readonly lines = new LineReader(process.stdin);

  get lineLength(): number {
    return (process.stdout.isTTY && process.stdout.columns) || PIPED_LINE_LENGTH;
  }

  say(text: string): void {
    process.stdout.write(`${text}\n`);
  }

  /** Nothing at the end of input. */
  async ask(prompt: string): Promise<string | undefined> {
    process.stdout.write(prompt);
    const answer = await this.lines.next();
    // A terminal echoes what is typed. Doing so for a pipe makes its transcript read the same.
    const isEchoed = process.stdin.isTTY && process.stdout.isTTY && answer !== undefined;
    if (!isEchoed) this.say(printable((answer ?? '').replaceAll('\t', ' ')));
    return answer;
  }

  isNextAnswer(word: string): boolean {
    return this.lines.peek()?.trim().toLowerCase() === word;
  }
}
