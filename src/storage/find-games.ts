import { mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../game/input-error.js';
import { savedClock } from './clock-file.js';
import { describeFileError, reporting } from './file-errors.js';
import { type Folders, type GameEntry, gamePath, isMissing, listGames } from './folders.js';
import { type Forfeit, forfeitOf } from './forfeits.js';
import { isUnfinished, readGameFile, type StoredGame } from './game-file.js';
import { isHeld, thisOwner } from './owner.js';
import { type GameFile, newestFirst } from './recency.js';

export type Report = (problem: string) => void;

export interface FoundGame {
  readonly entry: GameEntry;
  readonly stored: StoredGame;
  readonly timeMs: number;
  readonly forfeit: Forfeit | undefined;
}

/** The game that was played last, finished or not. */
export function lastGame(folders: Folders, report: Report): FoundGame | undefined {
  for (const found of readNewestFirst(folders, listAll(folders, report), report)) {
    if (found.stored.game.layout) return found;
  }
  return undefined;
}

/** The latest game that can be resumed: unfinished, and not being played elsewhere. */
export function latestUnfinished(folders: Folders, report: Report): FoundGame | undefined {
  const entries = listReporting(folders.unfinished, report).filter((entry) => !isHeld(folders, entry));
  for (const found of readNewestFirst(folders, entries, report)) {
    if (isUnfinished(found.stored)) return found;
  }
  return undefined;
}

/** Those being played too. Files that cannot be read are passed over. */
export function unfinishedGames(folders: Folders): Iterable<FoundGame> {
  const ignore: Report = () => {};
  return readNewestFirst(folders, listReporting(folders.unfinished, ignore), ignore);
}

/** A name with a dot or a slash is a path. */
export function mayBeGameId(name: string): boolean {
  return !/[./\\]/.test(name);
}

/** A result comes before any unfinished copy of the same game. */
export function gameById(folders: Folders, id: string): GameEntry | undefined {
  const problems: string[] = [];
  const entry = listAll(folders, (problem) => problems.push(problem)).findLast((other) => other.id === id);
  if (!entry && problems.length > 0) throw new InputError(problems[0]);
  return entry;
}

/**
 * Takes the game with this id, or the latest unfinished one, to play on. A held file's name holds its
 * owner, so of two copies that rename the same file only one succeeds, even when its last owner died.
 */
export function claimGame(folders: Folders, report: Report, id?: string): FoundGame {
  const entry = id === undefined ? latestUnfinished(folders, report)?.entry : entryToResume(folders, id);
  if (!entry) throw new InputError('There is no unfinished game to resume, apart from any being played now.');
  const taken = new InputError('That game has been taken up by another copy of the program.');
  try {
    // A game named by its id has not been read yet, and a damaged file must keep its name.
    if (id !== undefined && (isHeld(folders, entry) || !isUnfinished(readGameFile(entry.path)))) throw taken;
    // An unfinished game among the results has lost its ending.
    const isBehind = entry.isBehind || dirname(entry.path) === folders.finished;
    const found = readEntry(folders, hold(folders, { ...entry, isBehind }));
    return isBehind ? { ...found, forfeit: 'behind' } : found;
  } catch (error) {
    throw error === taken || isMissing(error) ? taken : new InputError(describeFileError(entry.path, error));
  }
}

export function readEntry(folders: Folders, entry: GameEntry): FoundGame {
  const stored = readGameFile(entry.path);
  const timeMs = Math.max(stored.game.timeMs, savedClock(folders, entry.id));
  return { entry, stored, timeMs, forfeit: isUnfinished(stored) ? forfeitOf(folders, entry) : undefined };
}

function entryToResume(folders: Folders, id: string): GameEntry | undefined {
  const isFree = (entry: GameEntry): boolean => entry.id === id && !isHeld(folders, entry);
  return listGames(folders.unfinished).find(isFree) ?? gameById(folders, id);
}

/** On a store that cannot be written the game is played unheld. Its journal says so, and keeps trying. */
function hold(folders: Folders, entry: GameEntry): GameEntry {
  const held = { ...entry, owner: thisOwner() };
  const path = gamePath(folders.unfinished, entry.id, held);
  try {
    mkdirSync(folders.unfinished, { recursive: true });
    renameSync(entry.path, path);
    return { ...held, path };
  } catch (error) {
    if (isMissing(error)) throw error;
    return entry;
  }
}

/** A file that cannot be read is reported, and hides no other. */
function* readNewestFirst(
  folders: Folders,
  entries: readonly GameEntry[],
  report: Report,
): Generator<FoundGame, void> {
  const files = entries.flatMap((entry): GameFile[] => {
    const stats = reporting(entry.path, report, () => statSync(entry.path));
    return stats?.size ? [{ entry, stats }] : [];
  });
  for (const entry of newestFirst(files)) {
    const found = reporting(entry.path, report, () => readEntry(folders, entry));
    if (found) yield found;
  }
}

function listReporting(folder: string, report: Report): GameEntry[] {
  return reporting(folder, report, () => listGames(folder)) ?? [];
}

/** Unfinished first: a game that ends meanwhile is then met again, rather than missed. */
function listAll(folders: Folders, report: Report): GameEntry[] {
  return [folders.unfinished, folders.finished].flatMap((folder) => listReporting(folder, report));
}
