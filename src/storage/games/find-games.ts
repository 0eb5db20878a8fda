import { statSync } from 'node:fs';
import { InputError } from '../../game/input-error.js';
import { type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { isMarkedHelped, savedClock } from './companions.js';
import { gameText, isUnfinished, readGameFile, type StoredGame, textOf } from './game-file.js';
import { type GameEntry, listGames, newestIdFirst } from './names.js';
import { isHeld } from './owner.js';
import type { Forfeit } from './ranking.js';
import { type GameFile, newestFirst } from './recency.js';

export interface FoundGame {
  readonly entry: GameEntry;
  readonly stored: StoredGame;
  readonly timeMs: number;
  readonly forfeit: Forfeit | undefined;
}

/** The game that was played here last, finished or not. Until there is one, the latest that was imported. */
export function lastGame(folders: Folders, report: Report): FoundGame | undefined {
  for (const found of readNewestFirst(folders, listPlayed(folders, report), report)) {
    if (found.stored.game.layout) return found;
  }
  const latest = listReporting(folders.imported, report).sort(newestIdFirst).at(0);
  return latest && reporting(latest.path, report, () => readEntry(folders, latest));
}

/** The latest game that can be resumed: unfinished, and neither being played nor a copy of one that is. */
export function latestUnfinished(folders: Folders, report: Report): FoundGame | undefined {
  const entries = listReporting(folders.unfinished, report);
  const held = entries.filter((entry) => isHeld(entry));
  const free = entries.filter((entry) => !held.includes(entry));
  for (const found of readNewestFirst(folders, free, report)) {
    const isInPlay = held.some(({ path }) => gameText(path).startsWith(textOf(found.stored.intactBytes)));
    if (isUnfinished(found.stored) && !isInPlay) return found;
  }
  return undefined;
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
  return { entry, stored, timeMs, forfeit: isUnfinished(stored) ? forfeitOf(folders, entry) : undefined };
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

/** For an unfinished game. A file that is behind may yet catch up while its holder lives. */
export function forfeitOf(folders: Folders, entry: GameEntry): Forfeit | undefined {
  if (entry.isBehind && !isHeld(entry)) return 'behind';
  return isMarkedHelped(folders, entry.id) ? 'shown' : undefined;
}
