import { existsSync } from 'node:fs';
import { readGame } from '../formats/recognise.js';
import type { GameRecord } from '../game/moves.js';
import { ignore } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { gameById, lastGame, mayBeGameId } from '../storage/games/find-games.js';
import { isSealed, looksLikeGameFile, parseGameFile } from '../storage/games/game-file.js';
import { type GameEntry, listAllGames, newestIdFirst } from '../storage/games/names.js';
import { filesAt, readFound } from './patterns.js';

/** A file that may hold a game. */
export interface ReplayFile {
  readonly path: string;
  /** Only for a stored game. */
  readonly id?: string;
}

/** Newest first. */
export function storedReplays(folders: Folders): ReplayFile[] {
  return listAllGames(folders).sort(newestIdFirst).map(fileOf);
}

/** Each path is a file, a folder at any depth, a pattern, a stored game's id, or `last`. No file is opened yet. */
export function replaysAt(paths: readonly string[], folders: Folders): ReplayFile[] {
  return paths.flatMap((path) => {
    const stored = existsSync(path) ? undefined : storedEntry(path, folders);
    return stored ? [fileOf(stored)] : filesAt(path).map((found) => ({ path: found }));
  });
}

/** Nothing for a game that has no board yet, or that must not give its mines away. */
export function readReplay({ path }: ReplayFile): GameRecord | undefined {
  const bytes = readFound(path);
  if (looksLikeGameFile(bytes)) {
    const stored = parseGameFile(bytes);
    return isSealed(stored) ? undefined : stored.game.record;
  }
  return readGame(bytes, path).record;
}

function fileOf({ id, path }: GameEntry): ReplayFile {
  return { id, path };
}

function storedEntry(name: string, folders: Folders): GameEntry | undefined {
  if (name === 'last') return lastGame(folders, ignore)?.entry;
  return mayBeGameId(name) ? gameById(folders, name) : undefined;
}
