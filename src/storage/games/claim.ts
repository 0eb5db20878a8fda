import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { InputError } from '../../input/input-error.js';
import { describeFileError, ignore, isMissing, type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import {
  type FoundGame,
  gameById,
  isLeftBehind,
  isMarkedAsPractice,
  latestUnfinished,
  listReporting,
  readEntry,
} from './find-games.js';
import { isUnfinished, readGameFile } from './game-file.js';
import { holdsAllOf, originalFirst, versionOf } from './identity.js';
import { type GameEntry, gamePath, listGames } from './names.js';
import { isHeld, thisOwner } from './owner.js';

const TAKEN = 'That game has been taken up by another copy of the program.';

export interface ClaimedGame extends FoundGame {
  /** An earlier release made it practice, in a way that its file does not yet hold. */
  readonly isMarkedAsPractice: boolean;
}

/**
 * Takes the game with this id, or the latest unfinished one, to play on. A held file's name holds its
 * owner, so of two copies that rename the same file only one succeeds, even when its last owner died.
 */
export function claimGame(folders: Folders, report: Report, id?: string): ClaimedGame {
  const found = id === undefined ? latestUnfinished(folders, report) : gameToResume(folders, id);
  if (!found) throw new InputError('There is no unfinished game to resume, apart from any being played now.');
  return claiming(found.entry, () => holdFullest(folders, found));
}

function gameToResume(folders: Folders, id: string): FoundGame | undefined {
  const isFree = (entry: GameEntry): boolean => entry.id === id && !isHeld(entry);
  const entry = listGames(folders.unfinished).find(isFree) ?? gameById(folders, id);
  if (!entry) return undefined;
  const found = claiming(entry, () => readEntry(folders, entry));
  if (isHeld(entry) || !isUnfinished(found.stored) || isLeftBehind(folders, found))
    throw new InputError(TAKEN);
  return found;
}

function claiming<Game>({ path }: GameEntry, read: () => Game): Game {
  try {
    return read();
  } catch (error) {
    throw new InputError(isMissing(error) ? TAKEN : describeFileError(path, error));
  }
}

/** The fullest copy goes on, under the original's id. Copies that hold nothing more go. */
function holdFullest(folders: Folders, found: FoundGame): ClaimedGame {
  const own = versionOf(found.entry);
  const copies = listReporting(folders.unfinished, ignore)
    .filter(({ path }) => path !== found.entry.path)
    .map(versionOf)
    .filter((other) => (holdsAllOf(other, own) || holdsAllOf(own, other)) && canResume(other.entry));
  const [fullest] = [own, ...copies].sort((a, b) => b.play.length - a.play.length);
  const merged = [own, ...copies].filter((version) => holdsAllOf(fullest, version)).map(({ entry }) => entry);
  const isMarked = merged.some((entry) => isMarkedAsPractice(folders, entry));

  const held = hold(folders, fullest.entry, merged.sort(originalFirst)[0].id);
  if (held.owner === thisOwner()) {
    for (const { path } of merged) reporting(path, ignore, () => rmSync(path));
  }
  return { ...readEntry(folders, held), isMarkedAsPractice: isMarked };
}

function canResume(entry: GameEntry): boolean {
  const stored = reporting(entry.path, ignore, () => readGameFile(entry.path));
  return stored !== undefined && isUnfinished(stored) && !isHeld(entry);
}

/** On a store that cannot be written the game is played unheld. Its journal says so, and keeps trying. */
function hold(folders: Folders, entry: GameEntry, id: string): GameEntry {
  const owner = thisOwner();
  const path = gamePath(folders.unfinished, id, owner);
  try {
    mkdirSync(folders.unfinished, { recursive: true });
    renameSync(entry.path, path);
    return { id, path, owner };
  } catch (error) {
    if (isMissing(error)) throw error;
    return entry;
  }
}
