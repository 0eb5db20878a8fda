import { isGuess, isMistake, type ReviewedMove } from './review.js';

export interface ReviewSummary {
  readonly mistakes: number;
  readonly guesses: number;
  /** The chance of surviving every move after the first. */
  readonly survival: number;
  readonly exact: boolean;
}

export function summarise(review: readonly ReviewedMove[]): ReviewSummary {
  const afterFirst = review.filter(({ verdict }) => verdict !== 'first');
  return {
    mistakes: review.filter(isMistake).length,
    guesses: review.filter(isGuess).length,
    survival: afterFirst.reduce((chance, { risk }) => chance * (1 - risk), 1),
    exact: review.every(({ exact }) => exact),
  };
}
