import type { Cell } from '../../game/geometry.js';
import { chanceAt, lowestChance, type Solved } from '../count/chances.js';
import type { Budget } from '../count/sweep.js';
import { UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { type Endgame, playOut } from '../guess/endgame.js';
import { LOOKAHEAD_STEPS } from '../guess/guess.js';
import { Lookahead } from '../guess/lookahead.js';

/** A guess is clearly worse if it keeps less than this share of the best one's chance of winning. */
const CLEARLY_WORSE = 0.9;
/** Risk alone ignores what a guess may show, so it needs a wider margin, which no 50/50 reaches. */
const FAR_RISKIER = 0.5;

export interface BetterGuess extends Cell {
  readonly odds: number;
  /** If every layout was played out. */
  readonly playedOut?: {
    readonly layouts: number;
    readonly wins: number;
    readonly winsOfPlayed: number;
  };
}

export interface PlayedGuess {
  readonly cell: PaddedIndex;
  /** Of the whole move. */
  readonly risk: number;
  readonly isUnavoidable: boolean;
}

/**
 * The best guess, if the one played was clearly worse. Past the budget, risk alone decides. The position
 * is exactly counted and has no safe cell, and its knowledge holds every proved mine.
 */
export function betterGuess(solved: Solved, played: PlayedGuess, budget: Budget): BetterGuess | undefined {
  const endgame = playOut(solved, budget);
  if (endgame) return betterInEndgame(solved, played.cell, endgame);
  // Looking ahead cannot compare a risk that has to be taken some time with one that may be spared.
  if (played.isUnavoidable) return undefined;
  if (budget.steps < 0) return farSaferGuess(solved, played);

  const granted = Math.min(budget.steps, LOOKAHEAD_STEPS);
  const share = { steps: granted };
  const better = betterByLookahead(solved, played, new Lookahead(solved, share));
  budget.steps -= granted - share.steps;
  return better;
}

/** The safest cell, if the move played was under half as likely to survive. It takes no search. */
export function farSaferGuess(solved: Solved, { risk, isUnavoidable }: PlayedGuess): BetterGuess | undefined {
  const lowest = lowestChance(solved);
  if (isUnavoidable || 1 - risk >= FAR_RISKIER * (1 - lowest)) return undefined;
  const { board, state } = solved.knowledge;
  let safest: PaddedIndex | undefined;
  board.forEach((cell) => {
    if (state[cell] === UNKNOWN && chanceAt(solved, cell) === lowest) safest ??= cell;
  });
  return safest === undefined ? undefined : withOdds(solved, safest);
}

function betterInEndgame(solved: Solved, played: PaddedIndex, endgame: Endgame): BetterGuess | undefined {
  const { layouts, bestCell, mostWins: wins } = endgame;
  const winsOfPlayed = endgame.winsOf(played);
  if (winsOfPlayed === undefined || winsOfPlayed >= CLEARLY_WORSE * wins) return undefined;
  return { ...withOdds(solved, bestCell), playedOut: { layouts, wins, winsOfPlayed } };
}

function betterByLookahead(
  solved: Solved,
  played: PlayedGuess,
  lookahead: Lookahead,
): BetterGuess | undefined {
  if (lookahead.traps.isFree(played.cell)) return undefined;
  const own = lookahead.rate(played.cell);
  const best = lookahead.bestOf(lookahead.candidates());
  if (!own || lookahead.isSpent) return farSaferGuess(solved, played);
  if (own.score >= CLEARLY_WORSE * best.score) return undefined;
  return withOdds(solved, best.cell);
}

function withOdds(solved: Solved, cell: PaddedIndex): BetterGuess {
  return { ...solved.knowledge.board.cellOf(cell), odds: chanceAt(solved, cell) };
}
