import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { isEarlyImport } from '../games/game-file.js';
import { playKey } from '../games/identity.js';
import { kinds } from '../games/ranking.js';
import { replaceFile } from '../replace-file.js';
import { FORMATS, parseJson } from '../schema.js';
import { type GameSummary, isSummary, type SummarisedGame, summariseGame } from './summary.js';

const HEADER = `${JSON.stringify({ format: FORMATS.index })}\n`;

/** The most work that stopping a rebuild can waste. */
const CHECKPOINT_MS = 250;

export interface IndexEntry {
  /** The size and modification time of the file that the summary was made from. */
  readonly stamp: string;
  readonly game: GameSummary;
  /** Its `playKey`. */
  readonly play: string;
  readonly isEarlyImport?: true;
  /** Only for a game that was begun as its date's first attempt. */
  readonly attempt?: { readonly leftAt?: string };
}

/** `knownPlay` saves working the key out again. */
export function indexEntryOf(
  id: string,
  stamp: string,
  stored: SummarisedGame,
  knownPlay?: string,
): IndexEntry {
  const { game, origin, leftAt } = stored;
  return {
    stamp,
    game: summariseGame(id, stored),
    play: knownPlay ?? playKey({ layout: game.grid.layout, moves: game.moves }),
    ...(isEarlyImport(stored) && { isEarlyImport: true }),
    ...(kinds[origin].isAttempt && { attempt: { leftAt } }),
  };
}

/** Nothing for an empty file. */
export function stampOf(path: string): string | undefined {
  const { size, mtimeMs } = statSync(path);
  return size > 0 ? `${size}-${Math.floor(mtimeMs)}` : undefined;
}

/** A cache of game summaries. Whatever is missing from it or wrong in it is made again from the game files. */
export class HistoryIndex {
  private readonly entries = new Map<string, IndexEntry>();
  private lines = 0;
  private canAppend = false;
  private canWrite = true;
  private unsaved: IndexEntry[] = [];
  private savedAt = performance.now();

  constructor(private readonly path: string) {
    const text = readOrEmpty(path);
    // An older index lacks figures that only the game files can give, so it is made again.
    if (!text.startsWith(HEADER)) return;
    const lines = text.split('\n');
    this.canAppend = lines.pop() === '';
    this.lines = lines.length - 1;
    for (const line of lines) {
      const entry = entryIn(line);
      if (entry) this.entries.set(keyOf(entry), entry);
    }
  }

  get(id: string, stamp: string): IndexEntry | undefined {
    return this.entries.get(`${id} ${stamp}`);
  }

  /** Keeps a summary that was just made, so that a rebuild that is stopped goes on from where it was. */
  add(entry: IndexEntry): void {
    this.unsaved.push(entry);
    if (performance.now() - this.savedAt >= CHECKPOINT_MS) this.flush();
  }

  flush(): void {
    if (this.unsaved.length > 0) this.append(this.unsaved.splice(0));
  }

  /** Appends what is new, and writes the file afresh once a tenth of it is out of date. */
  update(current: readonly IndexEntry[]): void {
    const fresh = current.filter((entry) => !this.entries.has(keyOf(entry)));
    const outdated = this.lines - (current.length - fresh.length);
    if (outdated > this.lines / 10) this.rewrite(current);
    else if (fresh.length > 0) this.append(fresh);
  }

  private append(fresh: readonly IndexEntry[]): void {
    for (const entry of fresh) this.entries.set(keyOf(entry), entry);
    this.lines += fresh.length;
    if (this.canAppend) this.write(() => appendFileSync(this.path, toLines(fresh)));
    else this.rewrite([...this.entries.values()]);
    this.savedAt = performance.now();
  }

  private rewrite(entries: readonly IndexEntry[]): void {
    this.write(() => replaceFile(this.path, HEADER + toLines(entries)));
    this.lines = entries.length;
    this.canAppend = true;
  }

  private write(change: () => void): void {
    try {
      if (this.canWrite) change();
    } catch {
      // Without its cache, history is only slower.
      this.canWrite = false;
    }
  }
}

/** Two files may have one id, as after a backup was put back. */
function keyOf({ game, stamp }: IndexEntry): string {
  return `${game.id} ${stamp}`;
}

function entryIn(line: string): IndexEntry | undefined {
  const entry: Partial<IndexEntry> = Object(parseJson(line));
  const isWhole = typeof entry.stamp === 'string' && typeof entry.play === 'string' && isSummary(entry.game);
  return isWhole ? (entry as IndexEntry) : undefined;
}

function toLines(entries: readonly IndexEntry[]): string {
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
