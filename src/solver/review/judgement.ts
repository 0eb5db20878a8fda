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

/** A blunder, a needless guess or a poor one. Only a review that compares guesses finds the poor ones. */
export function isMistake(judgement: Judgement): boolean {
  return isMistakeOfLogic(judgement) || isPoorGuess(judgement);
}

/** A blunder or a needless guess: the numbers held an answer, which a drill can ask for. */
export function isMistakeOfLogic(judgement: Judgement): boolean {
  return isAvoidable(judgement) && !judgement.isHunting;
}

export function isPoorGuess({ betterGuess }: Judgement): boolean {
  return betterGuess !== undefined;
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

/** A needed guess that was not poor, which is what the screens call needed. */
export function isSoundGuess(judgement: Judgement): boolean {
  return isNeededGuess(judgement) && !isPoorGuess(judgement);
}

export interface ReviewSummary {
  readonly mistakes: number;
  /** Those that were needed, and not poor. */
  readonly guesses: number;
  /** A hunt for an opening passed over a safe cell. */
  readonly hasHunt: boolean;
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
    guesses: review.filter(isSoundGuess).length,
    hasHunt: review.some(({ isHunting }) => isHunting),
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
