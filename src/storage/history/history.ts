import { statSync } from 'node:fs';
import { reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { forfeitOf } from '../games/find-games.js';
import { hasBegun, readGameFile } from '../games/game-file.js';
import { type GameEntry, listGames } from '../games/names.js';
import { HistoryIndex, type IndexEntry } from './history-index.js';
import { type GameSummary, summariseGame } from './summary.js';

export interface History {
  /** Oldest first. */
  readonly games: readonly GameSummary[];
  /** A sentence for each file that could not be read. Those files are left as they are. */
  readonly problems: readonly string[];
}

/** `done` counts the games that the index already held, so it picks up where a stopped rebuild left off. */
export type OnRebuild = (done: number, total: number) => void;

/** `onRebuild` is called only for games that have to be read from their files. */
export function loadHistory(folders: Folders, onRebuild: OnRebuild = () => {}): History {
  const index = new HistoryIndex(folders.indexFile);
  const problems: string[] = [];
  const attempt = <Result>(path: string, read: () => Result): Result | undefined =>
    reporting(path, (problem) => problems.push(problem), read);

  const byId = new Map<string, IndexEntry>();
  const forfeited = new Set<IndexEntry>();
  const keep = (file: GameEntry, entry: IndexEntry): void => {
    byId.set(file.id, entry);
    if (entry.game.outcome === 'unfinished' && forfeitOf(folders, file)) forfeited.add(entry);
  };

  let total = 0;
  // Unfinished first: a game that ends meanwhile is then met again, rather than missed.
  for (const folder of [folders.unfinished, folders.finished]) {
    const files = attempt(folder, () => listGames(folder)) ?? [];
    const unread: { file: GameEntry; stamp: string }[] = [];
    for (const file of files) {
      const stamp = attempt(file.path, () => stampOf(file));
      if (!stamp) continue;
      const cached = index.get(file.id, stamp);
      if (cached) keep(file, cached);
      else unread.push({ file, stamp });
    }

    total += files.length;
    let done = total - unread.length;
    for (const { file, stamp } of unread) {
      const entry = attempt(file.path, () => summariseFile(file, stamp));
      if (entry) {
        index.add(entry);
        keep(file, entry);
      }
      onRebuild(++done, total);
    }
  }
  const entries = [...byId.values()];
  index.update(entries);
  const games = entries.map((entry) =>
    forfeited.has(entry) ? { ...entry.game, ranked: false } : entry.game,
  );
  return { games: games.sort(byStart), problems };
}

/** Nothing for an empty file. */
function stampOf({ path }: GameEntry): string | undefined {
  const { size, mtimeMs } = statSync(path);
  return size > 0 ? `${size}-${Math.floor(mtimeMs)}` : undefined;
}

/** Nothing for a game in which no cell was ever opened. */
function summariseFile({ id, path }: GameEntry, stamp: string): IndexEntry | undefined {
  const stored = readGameFile(path);
  return hasBegun(stored.game, stored.events) ? { stamp, game: summariseGame(id, stored) } : undefined;
}

function byStart(a: GameSummary, b: GameSummary): number {
  if (a.startedAt !== b.startedAt) return a.startedAt < b.startedAt ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}

/** It stops at the first win, so it needs no index, and reads few files of a long history. */
export function hasWonAGame({ finished }: Folders): boolean {
  return listGames(finished).some(({ path }) => {
    try {
      return readGameFile(path).game.status === 'won';
    } catch {
      // The history reports a damaged file.
      return false;
    }
  });
}
