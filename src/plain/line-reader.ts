import type { Readable } from 'node:stream';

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
