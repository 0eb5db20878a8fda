import { existsSync } from 'node:fs';
import type { GameRecord } from '../../game/moves.js';
import { isMistake, isPoorGuess } from '../../solver/review/judgement.js';
import { ignore, reporting } from '../../storage/files.js';
import type { Folders } from '../../storage/folders.js';
import { listReporting } from '../../storage/games/find-games.js';
import { readGameFile } from '../../storage/games/game-file.js';
import { gamePath } from '../../storage/games/names.js';
import {
  type KnownLosses,
  type LossCause,
  type LostGame,
  lossKey,
  saveLoss,
} from '../../storage/training/losses.js';
import { fatalMoveOf } from '../mistakes/lapses.js';

/** Returns nothing if the game was not lost. */
export function causeOfLoss(record: GameRecord): LossCause | undefined {
  const fatal = fatalMoveOf(record);
  if (!fatal) return undefined;
  if (fatal.isHunting) return 'hunt';
  if (isPoorGuess(fatal)) return 'poor-guess';
  if (!isMistake(fatal)) return 'needed-guess';
  if (fatal.isSlip) return 'slip';
  return fatal.risk === 1 ? 'misread-pattern' : 'needless-guess';
}

/** Each cause is saved as soon as it is known, so that stopping loses nothing. */
export function findCauses(folders: Folders, games: readonly LostGame[]): KnownLosses {
  const found: KnownLosses = new Map();
  for (const game of games) {
    const record = storedRecord(folders, game.id);
    const cause = record && causeOfLoss(record);
    if (!cause) continue;
    saveLoss(folders, game, cause);
    found.set(lossKey(game), cause);
  }
  return found;
}

/** Returns nothing if the file has gone bad since the history was read. The history reports that. */
function storedRecord(folders: Folders, id: string): GameRecord | undefined {
  const { finished, imported, unfinished } = folders;
  const path =
    [finished, imported].map((folder) => gamePath(folder, id)).find(existsSync) ??
    listReporting(unfinished, ignore).find((entry) => entry.id === id)?.path;
  return path === undefined ? undefined : reporting(path, ignore, () => readGameFile(path).game.record);
}
