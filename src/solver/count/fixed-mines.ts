import type { PaddedIndex } from '../deduce/padded-board.js';
import type { Sweep } from './sweep.js';

/** How many mines the chosen cells of a part hold, if that is the same in every arrangement. */
export function fixedMines(
  { layers, states }: Sweep,
  isChosen: (cell: PaddedIndex) => boolean = () => true,
): number | undefined {
  const minesBefore = new Array<number | undefined>(states);
  minesBefore[0] = 0;
  for (const { cells, edges } of layers) {
    const chosen = cells.filter(isChosen).length;
    for (const { from, to, mines } of edges) {
      // Any of a group's cells can hold its mines.
      const most = Math.min(chosen, mines);
      const fewest = Math.max(0, mines - (cells.length - chosen));
      const total = (minesBefore[from] as number) + most;
      minesBefore[to] ??= total;
      if (fewest < most || minesBefore[to] !== total) return undefined;
    }
  }
  return minesBefore[states - 1];
}
