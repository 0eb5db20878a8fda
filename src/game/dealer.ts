import type { Cell } from './geometry.js';
import type { Grid } from './grid.js';
import type { Random } from './random.js';
import { protectedCells, type Settings } from './settings.js';

/**
 * Hides the mines that the settings ask for, given the first cell to be opened. Returns false if it finds
 * no such board: it never settles for another kind.
 */
export type Dealer = (grid: Grid, settings: Settings, first: Cell, random: Random) => boolean;

/** The rules alone cannot tell a no-guess board. The solver's `dealBoard` deals both kinds. */
export const dealAtRandom: Dealer = (grid, settings, first, random) => {
  if (settings.noGuess || settings.grade)
    throw new TypeError('A no-guess game needs a dealer that can solve, such as dealBoard');
  grid.randomFillGrid(random, settings.mines, protectedCells(settings, first));
  return true;
};
