import { lastGame } from '../../src/storage/find-games.js';
import { foldersFor } from '../../src/storage/folders.js';

/** The game played last in a home folder, replayed from its file. */
export function gameOnDisk(home) {
  const found = lastGame(foldersFor(home), (problem) => {
    throw new Error(problem);
  });
  return found?.stored.game;
}
