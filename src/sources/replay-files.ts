import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readContents } from '../formats/recognise.js';
import { InputError } from '../game/input-error.js';
import type { GameRecord } from '../game/moves.js';
import type { Folders } from '../storage/folders.js';
import { gameById, lastGame, mayBeGameId } from '../storage/games/find-games.js';
import { isSealed, looksLikeGameFile, parseGameFile } from '../storage/games/game-file.js';
import { type GameEntry, listAllGames } from '../storage/games/names.js';
import { refuseFileIfTooLarge } from './input-limit.js';

/** A file that may hold a game. */
export interface ReplayFile {
  readonly path: string;
  /** Only for a stored game. */
  readonly id?: string;
}

/** Newest first: an id begins with the time at which its game did. */
export function storedReplays(folders: Folders): ReplayFile[] {
  return listAllGames(folders)
    .sort((a, b) => (a.id < b.id ? 1 : -1))
    .map(fileOf);
}

/** Each path is a file, a folder at any depth, a stored game's id, or `last`. No file is opened yet. */
export function replaysAt(paths: readonly string[], folders: Folders): ReplayFile[] {
  return paths.flatMap((path) => {
    const stored = existsSync(path) ? undefined : storedEntry(path, folders);
    return stored ? [fileOf(stored)] : filesUnder(path);
  });
}

/** Nothing for a game that has no board yet, or that must not give its mines away. */
export function readReplay({ path }: ReplayFile): GameRecord | undefined {
  const stats = statSync(path);
  if (stats.isDirectory())
    throw new InputError('It is a link to a folder, or a folder that cannot be listed.');
  if (!stats.isFile()) throw new InputError('It is not a file.');
  refuseFileIfTooLarge(path, stats.size);
  const bytes = readFileSync(path);
  if (looksLikeGameFile(bytes)) {
    const stored = parseGameFile(bytes);
    return isSealed(stored) ? undefined : stored.game.record;
  }
  const [content] = readContents(bytes, path);
  if (content.kind !== 'game') throw new InputError(`It holds a ${content.kind}, not a replay.`);
  return content.record;
}

function fileOf({ id, path }: GameEntry): ReplayFile {
  return { id, path };
}

function storedEntry(name: string, folders: Folders): GameEntry | undefined {
  if (name === 'last') return lastGame(folders, () => {})?.entry;
  return mayBeGameId(name) ? gameById(folders, name) : undefined;
}

/** By name, less hidden files. Links to folders are not followed, since they can form a loop. */
function filesUnder(path: string): ReplayFile[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(path, { withFileTypes: true });
  } catch {
    // It is a file, or else reading it as one says what is wrong.
    return [{ path }];
  }
  return entries
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const inner = join(path, entry.name);
      return entry.isDirectory() ? filesUnder(inner) : [{ path: inner }];
    });
}
