import { foldersFor } from '../../src/storage/folders.js';
import { lastGame } from '../../src/storage/games/find-games.js';
import { loadHistory } from '../../src/storage/history/history.js';

/** The `games` of `stats --json`, without the cost of a process. */
export const storedGames = (home) => JSON.parse(JSON.stringify(loadHistory(foldersFor(home)).games));

/** The game played last in a home folder, replayed from its file. */
export function gameOnDisk(home) {
  const found = lastGame(foldersFor(home), (problem) => {
    throw new Error(problem);
  });
  return found?.stored.game;
}
