import { existsSync } from 'node:fs';
import type { Content } from '../formats/contents.js';
import { readContents } from '../formats/table.js';
import type { Settings } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { describeFileError, type Report } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { type FoundGame, gameById, lastGame, mayBeGameId, readEntry } from '../storage/games/find-games.js';
import { looksLikeGameFile, parseGameFile, type StoredGame } from '../storage/games/game-file.js';
import { creditsOfStored } from '../storage/importing/replays.js';
import { boardInName, readFileOrPipe } from './files.js';
import { filesAt } from './patterns.js';
import { holdsNoGame } from './store-files.js';

export interface Source {
  readonly name: string;
  /** At least one. */
  readonly contents: readonly Content[];
  /** Only for a stored game. */
  readonly settings?: Settings;
}

/** Reads a file, `-` for standard input, a stored game's id, `last`, or a game ID or link. */
export async function readSource(name: string, folders: Folders, warn: Report): Promise<Source> {
  return naming(name, async () => {
    const board = boardInName(name);
    const found = board || name === '-' || existsSync(name) ? undefined : findStored(name, folders, warn);
    if (found) return storedSource(name, found.stored);
    if (holdsNoGame(name))
      throw new InputError('It is a file that this program keeps beside its games, not a game.');
    // An argument that is not UTF-8 arrives spoilt, and has to be matched against the names on the disk.
    const [path] = name.includes('\ufffd') ? filesAt(name) : [name];
    return sourceIn(board ?? (await readFileOrPipe(path)), name);
  });
}

export function sourceIn(bytes: Uint8Array, name: string): Source {
  if (looksLikeGameFile(bytes)) return storedSource(name, parseGameFile(bytes));
  return { name, contents: readContents(bytes, name) };
}

export function displayName(name: string): string {
  return name === '-' ? 'Standard input' : name;
}

/** Puts the file's name before the message of anything that goes wrong with it. */
export async function naming<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new InputError(describeFileError(displayName(name), error));
  }
}

function findStored(name: string, folders: Folders, warn: Report): FoundGame | undefined {
  if (name === 'last') {
    let absence = 'No game has been stored yet.';
    const last = lastGame(folders, (problem) => {
      warn(`Skipped ${problem}`);
      absence = 'No stored game can be read.';
    });
    if (!last) throw new InputError(absence);
    return last;
  }
  if (!mayBeGameId(name)) return undefined;
  const entry = gameById(folders, name);
  if (!entry) throw new InputError('There is no such file, and no stored game has that id.');
  return readEntry(folders, entry);
}

function storedSource(name: string, stored: StoredGame): Source {
  const { record } = stored.game;
  if (!record) throw new InputError('No cell was opened in this game, so it has no board yet.');
  return {
    name,
    contents: [{ kind: 'game', record, ...creditsOfStored(stored) }],
    settings: stored.settings,
  };
}
