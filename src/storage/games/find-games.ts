import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../input/input-error.js';
import { ignore, type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { savedClock } from './clock.js';
import { isUnfinished, readGameFile, type StoredGame } from './game-file.js';
import { holdsAllOf, versionOf } from './identity.js';
import { type GameEntry, gamePath, givenId, isIdOf, listGames, newestIdFirst, timeOfId } from './names.js';
import { isHeld } from './owner.js';
import { type GameFile, newestFirst } from './recency.js';

export interface FoundGame {
  readonly entry: GameEntry;
  readonly stored: StoredGame;
  readonly timeMs: number;
}

/** The game that was played here last, finished or not. Until there is one, the latest that was imported. */
export function lastGame(folders: Folders, report: Report): FoundGame | undefined {
  for (const found of readNewestFirst(folders, listPlayed(folders, report), report)) {
    if (found.stored.game.layout) return found;
  }
  const latest = listReporting(folders.imported, report).sort(newestIdFirst).at(0);
  return latest && reporting(latest.path, report, () => readEntry(folders, latest));
}

/** The latest game that can be resumed. */
export function latestUnfinished(folders: Folders, report: Report): FoundGame | undefined {
  const free = listReporting(folders.unfinished, report).filter((entry) => !isHeld(entry));
  for (const found of readNewestFirst(folders, free, report)) {
    if (isUnfinished(found.stored) && !isLeftBehind(folders, found)) return found;
  }
  return undefined;
}

/** Whether it is only a copy of a game that is being played or has ended. */
export function isLeftBehind(folders: Folders, { entry, stored }: FoundGame): boolean {
  const own = versionOf(entry);
  const others = [...listReporting(folders.unfinished, ignore), ...resultsLike(folders, entry, stored)];
  const hasEnded = ({ path }: GameEntry): boolean =>
    reporting(path, ignore, () => !isUnfinished(readGameFile(path))) ?? false;
  return others.some(
    (other) =>
      other.path !== entry.path && holdsAllOf(versionOf(other), own) && (isHeld(other) || hasEnded(other)),
  );
}

/** Listing the results is too slow for the first frame, so that is done only for a file that was named by hand. */
function resultsLike({ finished }: Folders, entry: GameEntry, { startedAt }: StoredGame): GameEntry[] {
  const id = givenId(entry.id);
  if (timeOfId(id) !== undefined) return [{ id, path: gamePath(finished, id) }];
  return listReporting(finished, ignore).filter((result) => result.id === id || isIdOf(result.id, startedAt));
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

export function readEntry(folders: Folders, entry: GameEntry): FoundGame {
  const stored = readGameFile(entry.path);
  const timeMs = Math.max(stored.game.timeMs, savedClock(folders, entry.id));
  return { entry, stored, timeMs };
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

export function listReporting(folder: string, report: Report): GameEntry[] {
  return reporting(folder, report, () => listGames(folder)) ?? [];
}

/** Unfinished first: a game that ends meanwhile is then met again, rather than missed. */
export function listPlayed(folders: Folders, report: Report): GameEntry[] {
  return [folders.unfinished, folders.finished].flatMap((folder) => listReporting(folder, report));
}

/** Imported games too. */
export function listAll(folders: Folders, report: Report): GameEntry[] {
  return [...listPlayed(folders, report), ...listReporting(folders.imported, report)];
}

/** Releases up to 1.2 made an unfinished game practice by a word in its name, or by an empty file beside it. */
export function isMarkedAsPractice(folders: Folders, { id, path }: GameEntry): boolean {
  return basename(path).startsWith(`${id}.behind.`) || existsSync(practiceMarkPath(folders, id));
}

export function practiceMarkPath(folders: Folders, id: string): string {
  return join(folders.unfinished, `${id}.helped`);
}
