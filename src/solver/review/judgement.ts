import type { Cell } from '../../game/geometry.js';
import type { BetterGuess } from './better-guess.js';

export type Verdict = 'first' | 'safe' | 'forced-guess' | 'unforced-guess' | 'blunder';

export interface WrongFlag extends Cell {
  /** The numbers proved the cell safe before the move. */
  readonly provable: boolean;
}

export interface Judgement {
  readonly verdict: Verdict;
  /** The chance of a mine in the riskiest cell that the move opened. */
  readonly odds: number;
  readonly bestOdds: number;
  /** The chance that the whole move hits a mine. Only a chord's can exceed `odds`. */
  readonly risk: number;
  /** A guess that no later move could have spared. It is no mistake, whatever else was safe. */
  readonly unavoidable: boolean;
  /** False if the chances are estimates. */
  readonly exact: boolean;
  /** The cell that `odds` is about. */
  readonly riskiest: Cell;
  /** After an avoidable move, the nearest cell that was provably safe. */
  readonly safeCell?: Cell;
  /** After a forced guess that was clearly worse than the best, the best. */
  readonly betterGuess?: BetterGuess;
  /** The flags without a mine that a chord trusted. Such a chord always ends the game. */
  readonly wrongFlags?: readonly WrongFlag[];
  /** An unforced guess in the hunt for an opening. It was not needed, but it is no mistake. */
  readonly isHunting?: boolean;
  /** A blunder of the hand, not of the head. */
  readonly isSlip?: boolean;
}

export function isMistake(judgement: Judgement): boolean {
  return isAvoidable(judgement) && !judgement.isHunting;
}

export function isAvoidable({ verdict, risk, unavoidable }: Judgement): boolean {
  return risk === 1 || (verdict === 'unforced-guess' && !unavoidable);
}

/** The cell that a move got provably wrong: a flag that it trusted, or the mine that it opened. */
export function misreadCellOf({ wrongFlags, verdict, riskiest }: Judgement): Cell | undefined {
  return wrongFlags?.find(({ provable }) => provable) ?? (verdict === 'blunder' ? riskiest : undefined);
}

/** A chord can be certain to hit a mine though each of its cells is in doubt, and is then no guess. */
export function isGuess({ verdict, risk }: Judgement): boolean {
  return risk < 1 && (verdict === 'forced-guess' || verdict === 'unforced-guess');
}

/** No cell was provably safe, or none could have helped. Where that is too hard to tell, the guess counts as needed. */
export function isNeededGuess(judgement: Judgement): boolean {
  return isGuess(judgement) && !isAvoidable(judgement);
}

/** The timeline marks it apart from the mistakes, and the summary counts it so. */
export function isFairGuess(judgement: Judgement): boolean {
  return isGuess(judgement) && !isMistake(judgement);
}

export interface ReviewSummary {
  readonly mistakes: number;
  /** Those that were not mistakes. */
  readonly guesses: number;
  /** Some move was certain to hit a mine. */
  readonly hasBlunder: boolean;
  /** The chance of surviving every move after the first. */
  readonly survival: number;
  readonly exact: boolean;
}

export function summarise(review: readonly Judgement[]): ReviewSummary {
  const afterFirst = review.filter(({ verdict }) => verdict !== 'first');
  return {
    mistakes: review.filter(isMistake).length,
    guesses: review.filter(isFairGuess).length,
    hasBlunder: review.some(({ risk }) => risk === 1),
    survival: afterFirst.reduce((chance, { risk }) => chance * (1 - risk), 1),
    exact: review.every(({ exact }) => exact),
  };
}

export interface NeededGuesses {
  readonly count: number;
  /** The chance of surviving them all under the normal rule. */
  readonly survival: number;
  readonly exact: boolean;
}

export function neededGuessesIn(review: Iterable<Judgement>): NeededGuesses {
  const needed: Judgement[] = [];
  for (const move of review) {
    if (isNeededGuess(move)) needed.push(move);
  }
  const { survival, exact } = summarise(needed);
  return { count: needed.length, survival, exact };
}
