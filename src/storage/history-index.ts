import { appendFileSync } from 'node:fs';
import * as v from 'valibot';
import { readOrEmpty } from './read-or-empty.js';
import { replaceFile } from './replace-file.js';
import { FORMATS, parseJson } from './schema.js';
import { summarySchema } from './summary.js';

const HEADER = `${JSON.stringify({ format: FORMATS.index })}\n`;
/** Its games have no grade or date, so its entries still hold. A newer entry must not be appended to it. */
const FORMAT_1_HEADER = '{"format":1}\n';

/** `stamp` is the size and modification time of the file that the summary was made from. */
const entrySchema = v.object({ stamp: v.string(), game: summarySchema });
export type IndexEntry = v.InferOutput<typeof entrySchema>;

/** A cache of game summaries. Whatever is missing from it or wrong in it is made again from the game files. */
export class HistoryIndex {
  private readonly entries = new Map<string, IndexEntry>();
  private lines = 0;
  private canAppend = false;

  constructor(private readonly path: string) {
    const text = readOrEmpty(path);
    if (!text.startsWith(HEADER) && !text.startsWith(FORMAT_1_HEADER)) return;
    const lines = text.split('\n');
    this.canAppend = lines.pop() === '' && text.startsWith(HEADER);
    this.lines = lines.length - 1;
    for (const line of lines) {
      const entry = v.safeParse(entrySchema, parseJson(line));
      if (entry.success) this.entries.set(entry.output.game.id, entry.output);
    }
  }

  get(id: string, stamp: string): IndexEntry | undefined {
    const entry = this.entries.get(id);
    return entry?.stamp === stamp ? entry : undefined;
  }

  /** Appends what is new, and writes the file afresh once a tenth of it is out of date. */
  update(current: readonly IndexEntry[]): void {
    const fresh = current.filter((entry) => this.entries.get(entry.game.id) !== entry);
    const outdated = this.lines - (current.length - fresh.length);
    const rewrite = outdated > this.lines / 10 || (fresh.length > 0 && !this.canAppend);
    try {
      if (rewrite) replaceFile(this.path, HEADER + toLines(current));
      else if (fresh.length > 0) appendFileSync(this.path, toLines(fresh));
    } catch {
      // Without its cache, history is only slower.
    }
  }
}

function toLines(entries: readonly IndexEntry[]): string {
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}
