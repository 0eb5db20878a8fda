import { type Folders, listGames } from './folders.js';
import { readGameFile } from './game-file.js';

/** It stops at the first win, so it needs no index, and reads few files of a long history. */
export function hasWonAGame({ finished }: Folders): boolean {
  return listGames(finished).some(({ path }) => {
    try {
      return readGameFile(path).game.status === 'won';
    } catch {
      // The history reports a damaged file.
      return false;
    }
  });
}
