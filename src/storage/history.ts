import { statSync } from 'node:fs';
import { describeFileError } from './file-errors.js';
import { type Folders, type GameEntry, isMissing, listGames } from './folders.js';
import { forfeitOf } from './forfeits.js';
import { hasBegun, readGameFile } from './game-file.js';
import { HistoryIndex, type IndexEntry } from './history-index.js';
import { type GameSummary, summariseGame } from './summary.js';

export interface History {
  /** Oldest first. */
  readonly games: readonly GameSummary[];
  /** A sentence for each file that could not be read. Those files are left as they are. */
  readonly problems: readonly string[];
}

export function loadHistory(folders: Folders, onProgress: (gamesRead: number) => void = () => {}): History {
  const index = new HistoryIndex(folders.indexFile);
  const problems: string[] = [];
  const attempt = (path: string, read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (!isMissing(error)) problems.push(describeFileError(path, error));
    }
  };

  const byId = new Map<string, IndexEntry>();
  const forfeited = new Set<IndexEntry>();
  // Unfinished first: a game that ends meanwhile is then met again, rather than missed.
  for (const folder of [folders.unfinished, folders.finished]) {
    attempt(folder, () => {
      for (const file of listGames(folder)) {
        attempt(file.path, () => {
          const entry = entryFor(file, index);
          if (entry) byId.set(file.id, entry);
          if (entry?.game.outcome === 'unfinished' && forfeitOf(folders, file)) forfeited.add(entry);
        });
        onProgress(byId.size);
      }
    });
  }
  const entries = [...byId.values()];
  index.update(entries);
  const games = entries.map((entry) =>
    forfeited.has(entry) ? { ...entry.game, ranked: false } : entry.game,
  );
  return { games: games.sort(byStart), problems };
}

/** Nothing for a game in which no cell was ever opened. */
function entryFor({ id, path }: GameEntry, index: HistoryIndex): IndexEntry | undefined {
  const { size, mtimeMs } = statSync(path);
  const stamp = `${size}-${Math.floor(mtimeMs)}`;
  const cached = index.get(id, stamp);
  if (cached || size === 0) return cached;
  const stored = readGameFile(path);
  return hasBegun(stored.game, stored.events) ? { stamp, game: summariseGame(id, stored) } : undefined;
}

function byStart(a: GameSummary, b: GameSummary): number {
  if (a.startedAt !== b.startedAt) return a.startedAt < b.startedAt ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}
