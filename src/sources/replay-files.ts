import { existsSync } from 'node:fs';
import { readGame } from '../formats/table.js';
import type { GameRecord } from '../game/moves.js';
import { ignore } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { gameById, lastGame, listAll, mayBeGameId } from '../storage/games/find-games.js';
import { looksLikeGameFile, parseGameFile } from '../storage/games/game-file.js';
import type { GameEntry } from '../storage/games/names.js';
import { loadHistory } from '../storage/history/history.js';
import { filesAt, readFound } from './patterns.js';
import { holdsNoGame } from './store-files.js';

/** A file that may hold a game. */
export interface ReplayFile {
  readonly path: string;
  /** Only for a stored game. */
  readonly id?: string;
}

/** The player's own, newest first. A game that is still in play is left out, since a drill from it would spoil it. */
export function storedReplays(folders: Folders): ReplayFile[] {
  const ended = loadHistory(folders).games.filter(({ mine, outcome }) => mine && outcome !== 'unfinished');
  const paths = new Map(listAll(folders, ignore).map(({ id, path }) => [id, path]));
  return ended.toReversed().flatMap(({ id }) => {
    const path = paths.get(id);
    return path ? { id, path } : [];
  });
}

/** Each path is a file, a folder at any depth, a pattern, a stored game's id, or `last`. No file is opened yet. */
export function replaysAt(paths: readonly string[], folders: Folders): ReplayFile[] {
  return paths.flatMap((path) => {
    const stored = existsSync(path) ? undefined : storedEntry(path, folders);
    return stored
      ? [fileOf(stored)]
      : filesAt(path)
          .filter((found) => found === path || !holdsNoGame(found))
          .map((found) => ({ path: found }));
  });
}

/** Nothing for a game that has no board yet. */
export function readReplay({ path }: ReplayFile): GameRecord | undefined {
  const bytes = readFound(path);
  if (looksLikeGameFile(bytes)) return parseGameFile(bytes).game.record;
  return readGame(bytes, path).record;
}

function fileOf({ id, path }: GameEntry): ReplayFile {
  return { id, path };
}

function storedEntry(name: string, folders: Folders): GameEntry | undefined {
  if (name === 'last') return lastGame(folders, ignore)?.entry;
  return mayBeGameId(name) ? gameById(folders, name) : undefined;
}
