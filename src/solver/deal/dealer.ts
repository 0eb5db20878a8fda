import { type Dealer, dealAtRandom } from '../../game/dealer.js';
import { dealNoGuess } from './no-guess.js';

/** The dealer for any settings. */
export const dealBoard: Dealer = (grid, settings, first, random) => {
  if (!settings.noGuess) return dealAtRandom(grid, settings, first, random);
  const layout = dealNoGuess(settings, first, random);
  if (layout) grid.fillFrom(layout);
  return layout !== undefined;
};
