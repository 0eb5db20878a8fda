import { mkdirSync, renameSync, statSync } from 'node:fs';
import { InputError } from '../game/input-error.js';
import { savedClock } from './clock-file.js';
import { describeFileError } from './file-errors.js';
import { type Folders, type GameEntry, gamePath, isMissing, listAllGames, listGames } from './folders.js';
import { isUnfinished, readGameFile, type StoredGame } from './game-file.js';
import { isRunning, thisOwner } from './owner.js';

export type Report = (problem: string) => void;

export interface FoundGame {
  readonly entry: GameEntry;
  readonly stored: StoredGame;
  readonly timeMs: number;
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
  const list = (): GameEntry[] => listGames(folders.unfinished).filter((entry) => !isHeld(entry));
  for (const found of readNewestFirst(folders, list, report)) {
    if (isUnfinished(found.stored)) return found;
  }
  return undefined;
}

export function gameById(folders: Folders, id: string): GameEntry | undefined {
  return listAllGames(folders).find((entry) => entry.id === id);
}

/**
 * Takes the game with this id, or the latest unfinished one, to play on. A held file's name holds its
 * owner, so of two copies that rename the same file only one succeeds, even when its last owner died.
 */
export function claimGame(folders: Folders, report: Report, id?: string): FoundGame {
  const entry = id === undefined ? latestUnfinished(folders, report)?.entry : gameById(folders, id);
  if (!entry) throw new InputError('There is no unfinished game to resume, apart from any being played now.');
  const taken = new InputError('That game has been taken up by another copy of the program.');
  const path = gamePath(folders.unfinished, entry.id, thisOwner());
  try {
    // A game named by its id has not been read yet, and a damaged file must keep its name.
    if (id !== undefined && (isHeld(entry) || !isUnfinished(readGameFile(entry.path)))) throw taken;
    mkdirSync(folders.unfinished, { recursive: true });
    renameSync(entry.path, path);
    return read(folders, { ...entry, path });
  } catch (error) {
    throw error === taken || isMissing(error) ? taken : new InputError(describeFileError(entry.path, error));
  }
}

function isHeld({ owner }: GameEntry): boolean {
  return owner !== undefined && isRunning(owner);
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
