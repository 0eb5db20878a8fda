import type { GameRecord } from '../../game/moves.js';
import { isGuess, isMistake, type ReviewedMove } from './review.js';

export interface ReviewSummary {
  readonly mistakes: number;
  readonly guesses: number;
  /** The chance of surviving every move after the first. */
  readonly survival: number;
  readonly exact: boolean;
  /** The longest waits before a move, longest first. */
  readonly hesitations: readonly { readonly move: ReviewedMove; readonly waitMs: number }[];
}

const HESITATIONS_LISTED = 3;
const SHORTEST_HESITATION_MS = 100;

/** A wait runs from the player's previous click of any kind. */
export function summarise(review: readonly ReviewedMove[], { moves }: GameRecord): ReviewSummary {
  const afterFirst = review.filter(({ verdict }) => verdict !== 'first');
  const waits = afterFirst.map((move) => ({ move, waitMs: move.timeMs - moves[move.moveIndex - 1].timeMs }));
  return {
    mistakes: review.filter(isMistake).length,
    guesses: review.filter(isGuess).length,
    survival: afterFirst.reduce((chance, { risk }) => chance * (1 - risk), 1),
    exact: review.every(({ exact }) => exact),
    hesitations: waits
      .filter(({ waitMs }) => waitMs >= SHORTEST_HESITATION_MS)
      .sort((a, b) => b.waitMs - a.waitMs)
      .slice(0, HESITATIONS_LISTED),
  };
}
