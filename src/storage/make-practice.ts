import { InputError } from '../game/input-error.js';
import type { Layout } from '../game/layout.js';
import { describeFileError } from './file-errors.js';
import { unfinishedGames } from './find-games.js';
import type { Folders } from './folders.js';
import { markHelped } from './forfeits.js';
import { isSealed } from './game-file.js';

/**
 * Call it before showing the position of a sealed game. It goes by the layout, since what is shown may be a
 * copy of the file. Returns whether any game was made practice, and throws if one could not be.
 */
export function makePractice(folders: Folders, layout: Layout): boolean {
  const games = [...unfinishedGames(folders)].filter(
    ({ stored }) => isSealed(stored) && isSameLayout(stored.game.layout, layout),
  );
  try {
    for (const { entry } of games) markHelped(folders, entry.id);
  } catch (error) {
    const problem = describeFileError(folders.unfinished, error);
    throw new InputError(`This ranked game could not be made practice. ${problem}`);
  }
  return games.length > 0;
}

function isSameLayout(a: Layout | undefined, b: Layout): boolean {
  return a?.width === b.width && Buffer.compare(a.mineAt, b.mineAt) === 0;
}
