import { statSync } from 'node:fs';
import { describeFileError } from './file-errors.js';
import { type Folders, type GameEntry, isMissing, listAllGames, listGames } from './folders.js';
import { isUnfinished, readGameFile, type StoredGame } from './game-file.js';
import { Journal, savedClock } from './journal.js';
import { isRunning } from './owner.js';

export type Report = (problem: string) => void;

export interface FoundGame {
  readonly entry: GameEntry;
  readonly stored: StoredGame;
  readonly timeMs: number;
}

export interface ClaimedGame extends FoundGame {
  readonly journal: Journal;
}

/** The game that was played last, finished or not. */
export function lastGame(folders: Folders, report: Report): FoundGame | undefined {
  for (const found of readNewestFirst(folders, () => listAllGames(folders), report)) {
    if (found.stored.game.layout) return found;
  }
  return undefined;
}

/** The latest game that can be resumed: unfinished, and not being played elsewhere. */
export function latestUnfinished(folders: Folders, report: Report): FoundGame | undefined {
  const list = (): GameEntry[] =>
    listGames(folders.unfinished).filter(({ owner }) => !owner || !isRunning(owner));
  for (const found of readNewestFirst(folders, list, report)) {
    if (isUnfinished(found.stored)) return found;
  }
  return undefined;
}

export function gameById(folders: Folders, id: string): GameEntry | undefined {
  return listAllGames(folders).find((entry) => entry.id === id);
}

/** Takes a game to play on. Nothing if another process has it, or has finished it meanwhile. */
export function claimGame(
  folders: Folders,
  entry: GameEntry,
  onWriteFailure: Report,
): ClaimedGame | undefined {
  // Read first, so that a damaged file keeps its name.
  if (!isUnfinished(readGameFile(entry.path))) return undefined;
  const journal = Journal.claim(folders, entry, onWriteFailure);
  if (!journal) return undefined;
  const found = read(folders, { ...entry, path: journal.file });
  journal.continueFrom(found.stored.intactBytes);
  return { ...found, journal };
}

function read(folders: Folders, entry: GameEntry): FoundGame {
  const stored = readGameFile(entry.path);
  return { entry, stored, timeMs: Math.max(stored.game.timeMs, savedClock(folders, entry.id)) };
}

function* readNewestFirst(
  folders: Folders,
  list: () => GameEntry[],
  report: Report,
): Generator<FoundGame, void> {
  let entries: { entry: GameEntry; modified: number }[] = [];
  try {
    entries = list().flatMap((entry) => {
      const stats = statSync(entry.path, { throwIfNoEntry: false });
      return stats?.size ? [{ entry, modified: stats.mtimeMs }] : [];
    });
  } catch (error) {
    report(describeFileError(folders.unfinished, error));
  }
  for (const { entry } of entries.sort((a, b) => b.modified - a.modified)) {
    try {
      yield read(folders, entry);
    } catch (error) {
      if (!isMissing(error)) report(describeFileError(entry.path, error));
    }
  }
}
