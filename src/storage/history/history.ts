import { statSync } from 'node:fs';
import { type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { copiesAmong } from '../games/copies.js';
import { forfeitOf, listReporting } from '../games/find-games.js';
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

interface ListedGame {
  readonly file: GameEntry;
  readonly indexed: IndexEntry;
}

/** `onRebuild` is called only for games that have to be read from their files. */
export function loadHistory(folders: Folders, onRebuild: OnRebuild = () => {}): History {
  const problems = new Set<string>();
  const report: Report = (problem) => problems.add(problem);
  const listed = withoutCopies(listFromIndex(folders, report, onRebuild).sort(byStart));
  const games = listed.map(({ file, indexed: { game } }) =>
    game.outcome === 'unfinished' && forfeitOf(folders, file) ? { ...game, ranked: false } : game,
  );
  return { games, problems: [...problems] };
}

function listFromIndex(folders: Folders, report: Report, onRebuild: OnRebuild): ListedGame[] {
  const index = new HistoryIndex(folders.indexFile);
  const byId = new Map<string, ListedGame>();
  let total = 0;
  // Unfinished first: a game that ends meanwhile is then met again, rather than missed.
  for (const folder of [folders.unfinished, folders.finished]) {
    const files = listReporting(folder, report);
    const unread: { file: GameEntry; stamp: string }[] = [];
    for (const file of files) {
      const stamp = reporting(file.path, report, () => stampOf(file));
      if (!stamp) continue;
      const indexed = index.get(file.id, stamp);
      if (indexed) byId.set(file.id, { file, indexed });
      else unread.push({ file, stamp });
    }

    total += files.length;
    let done = total - unread.length;
    for (const { file, stamp } of unread) {
      const indexed = reporting(file.path, report, () => summariseFile(file, stamp));
      if (indexed) {
        index.add(indexed);
        byId.set(file.id, { file, indexed });
      }
      onRebuild(++done, total);
    }
  }
  const listed = [...byId.values()];
  index.update(listed.map(({ indexed }) => indexed));
  return listed;
}

/** A copy began when its original did, so only the files of such neighbours are opened. */
function withoutCopies(sorted: readonly ListedGame[]): ListedGame[] {
  const startOf = (index: number): string | undefined => sorted[index]?.indexed.game.startedAt;
  const suspects = sorted.filter(
    (_, index) => startOf(index) === startOf(index - 1) || startOf(index) === startOf(index + 1),
  );
  const copies = new Set(copiesAmong(suspects.map(({ file }) => file)));
  return sorted.filter(({ file }) => !copies.has(file));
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

function byStart({ indexed: { game: a } }: ListedGame, { indexed: { game: b } }: ListedGame): number {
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
