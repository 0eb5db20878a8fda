import { mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../game/input-error.js';
import { describeFileError, isMissing, type Report } from '../files.js';
import type { Folders } from '../folders.js';
import { type FoundGame, gameById, latestUnfinished, readEntry } from './find-games.js';
import { isUnfinished, readGameFile } from './game-file.js';
import { type GameEntry, gamePath, listGames } from './names.js';
import { isHeld, thisOwner } from './owner.js';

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
