import { foldersFor } from '../../src/storage/folders.js';
import { lastGame } from '../../src/storage/games/find-games.js';

/** The game played last in a home folder, replayed from its file. */
export function gameOnDisk(home) {
  const found = lastGame(foldersFor(home), (problem) => {
    throw new Error(problem);
  });
  return found?.stored.game;
}
