import { type Dealer, dealAtRandom } from '../../game/dealer.js';
import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import { type Random, seededRandom } from '../../game/random.js';
import { consistent, type Grade, gradesNear } from '../../game/rules.js';
import type { Settings } from '../../game/settings.js';
import type { Shortfall } from './grade-limits.js';
import { dealGraded } from './graded.js';
import { dealNoGuess } from './no-guess.js';

/** The dealer for any settings. */
export const dealBoard: Dealer = (grid, settings, first, random) => {
  if (!consistent(settings).noGuess) return dealAtRandom(grid, settings, first, random);
  const layout = dealSolvable(settings, first, random);
  if (layout) grid.fillFrom(layout);
  return layout !== undefined;
};

/** A no-guess board, of the settings' grade if they have one. `onProgress` is told how many have been tried. */
export function dealSolvable(
  settings: Settings,
  first: Cell,
  random: Random,
  onProgress: (tried: number) => void = () => {},
): Layout | undefined {
  let tried = 0;
  const search = { size: settings, first, random, onTrial: () => onProgress(++tried) };
  return settings.grade ? dealGraded(search, settings.grade) : dealNoGuess(search);
}

/**
 * Finds what to offer once a deal has found no board. Each offer is dealt here first, from the same seed and
 * first cell, so that accepting it cannot fail.
 */
export function shortfallOf(settings: Settings, first: Cell, seed: string): Shortfall {
  if (!settings.grade) return { nearest: undefined };
  const isDealt = (grade: Grade | null): boolean =>
    dealSolvable({ ...settings, grade }, first, seededRandom(seed)) !== undefined;
  const others = gradesNear(settings.grade);
  if (isDealt(null)) return { nearest: others.find(isDealt) ?? 'no-guess' };
  // The harder grades are reached from a solvable board, so only the easy one has a chance left.
  return { nearest: others.includes('easy') && isDealt('easy') ? 'easy' : undefined };
}
