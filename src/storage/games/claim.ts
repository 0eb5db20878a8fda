import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../game/input-error.js';
import { describeFileError, ignore, isMissing, type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { originalFirst, otherVersions } from './copies.js';
import { type FoundGame, gameById, latestUnfinished, readEntry } from './find-games.js';
import { isUnfinished, readGameFile, textOf } from './game-file.js';
import { type GameEntry, gamePath, listGames } from './names.js';
import { isHeld, thisOwner } from './owner.js';

const TAKEN = 'That game has been taken up by another copy of the program.';

/**
 * Takes the game with this id, or the latest unfinished one, to play on. A held file's name holds its
 * owner, so of two copies that rename the same file only one succeeds, even when its last owner died.
 */
export function claimGame(folders: Folders, report: Report, id?: string): FoundGame {
  const found = id === undefined ? latestUnfinished(folders, report) : gameToResume(folders, id);
  if (!found) throw new InputError('There is no unfinished game to resume, apart from any being played now.');
  return claiming(found.entry, () => holdFullest(folders, found));
}

function gameToResume(folders: Folders, id: string): FoundGame | undefined {
  const isFree = (entry: GameEntry): boolean => entry.id === id && !isHeld(entry);
  const entry = listGames(folders.unfinished).find(isFree) ?? gameById(folders, id);
  if (!entry) return undefined;
  const found = claiming(entry, () => readEntry(folders, entry));
  if (isHeld(entry) || !isUnfinished(found.stored)) throw new InputError(TAKEN);
  return found;
}

function claiming({ path }: GameEntry, read: () => FoundGame): FoundGame {
  try {
    return read();
  } catch (error) {
    throw new InputError(isMissing(error) ? TAKEN : describeFileError(path, error));
  }
}

/** Copies that hold nothing more than the fullest one go. Any other version of the game makes it practice. */
function holdFullest(folders: Folders, found: FoundGame): FoundGame {
  const own = { entry: found.entry, text: textOf(found.stored.intactBytes) };
  const others = otherVersions(folders, own, found.stored.startedAt);
  const free = [own, ...others.filter(({ entry }) => canResume(entry))].sort(originalFirst);
  const [fullest] = free
    .filter(({ text }) => text.startsWith(own.text))
    .sort((a, b) => b.text.length - a.text.length);
  const merged = free.filter(({ text }) => fullest.text.startsWith(text));

  // An unfinished game among the results has lost its ending.
  const isBehind = fullest.entry.isBehind || dirname(fullest.entry.path) === folders.finished;
  const held = hold(folders, { ...fullest.entry, isBehind }, merged[0].entry.id);
  if (held.owner === thisOwner()) {
    for (const { entry } of merged) reporting(entry.path, ignore, () => rmSync(entry.path));
  }
  const claimed = readEntry(folders, held);
  if (isBehind) return { ...claimed, forfeit: 'behind' };
  return others.every((other) => merged.includes(other)) ? claimed : { ...claimed, forfeit: 'copied' };
}

function canResume(entry: GameEntry): boolean {
  const stored = reporting(entry.path, ignore, () => readGameFile(entry.path));
  return stored !== undefined && isUnfinished(stored) && !isHeld(entry);
}

/** On a store that cannot be written the game is played unheld. Its journal says so, and keeps trying. */
function hold(folders: Folders, entry: GameEntry, id: string): GameEntry {
  const held = { ...entry, id, owner: thisOwner() };
  const path = gamePath(folders.unfinished, id, held);
  try {
    mkdirSync(folders.unfinished, { recursive: true });
    renameSync(entry.path, path);
    return { ...held, path };
  } catch (error) {
    if (isMissing(error)) throw error;
    return entry;
  }
}
