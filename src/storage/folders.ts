import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface Folders {
  readonly finished: string;
  /** Kept apart, so that start-up never lists the finished games. */
  readonly unfinished: string;
  /** The first attempt at each date's board. */
  readonly daily: string;
  readonly indexFile: string;
  readonly attemptsFile: string;
  readonly lossesFile: string;
  readonly preferencesFile: string;
}

function placesFor(home: string | undefined): { data: string; config: string; cache: string } {
  if (!home) return envPaths('minesweeper-tui', { suffix: '' });
  return { data: resolve(home), config: resolve(home), cache: resolve(home, 'cache') };
}

export function cacheFolderFor(home: string | undefined): string {
  return placesFor(home).cache;
}

export function foldersFor(home: string | undefined): Folders {
  const { data, config } = placesFor(home);
  return {
    finished: join(data, 'games'),
    unfinished: join(data, 'unfinished'),
    daily: join(data, 'daily'),
    indexFile: join(data, 'index.cache'),
    attemptsFile: join(data, 'attempts.jsonl'),
    lossesFile: join(data, 'losses.cache'),
    preferencesFile: join(config, 'preferences.json'),
  };
}

/** What a file's name says besides the game's id. */
export interface Labels {
  /** The process that is playing it, or was when it died. */
  readonly owner?: string;
  /** A write failed, so its player has seen more than it holds. */
  readonly isBehind?: boolean;
}

export interface GameEntry extends Labels {
  readonly id: string;
  readonly path: string;
}

const GAME_FILE = /^(.+?)(\.behind)?(?:\.held-by-([\d-]+))?\.jsonl$/;

export function gamePath(folder: string, id: string, { owner, isBehind }: Labels = {}): string {
  return join(folder, `${id}${isBehind ? '.behind' : ''}${owner ? `.held-by-${owner}` : ''}.jsonl`);
}

export function listGames(folder: string): GameEntry[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
  return names.flatMap((name) => {
    const match = name.startsWith('.') ? null : GAME_FILE.exec(name);
    if (!match) return [];
    return [{ id: match[1], isBehind: match[2] !== undefined, owner: match[3], path: `${folder}/${name}` }];
  });
}

export function listAllGames(folders: Folders): GameEntry[] {
  return [...listGames(folders.unfinished), ...listGames(folders.finished)];
}

export function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}
