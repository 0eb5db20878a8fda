import type { Cell } from '../../game/geometry.js';
import type { PaddedBoard, PaddedIndex } from '../deduce/padded-board.js';
import type { Guess } from './guess.js';
import type { Lookahead } from './lookahead.js';

/** A trap that would lose less than this share of the layouts is not worth a mention. */
const NOTABLE_LOSS = 0.05;

interface Grounds<Place> {
  /** The other cells that the reason is about. */
  readonly cells: readonly Place[];
}

type Kind =
  /** Nothing could be worked out about the guess beyond its risk. */
  | { readonly kind: 'risk' }
  /** Every layout of the board was played out. */
  | { readonly kind: 'endgame'; readonly wins: number; readonly layouts: number }
  /** The guess forms a 50/50 with `cells`, forms one unless it is safe, or may form one later. */
  | { readonly kind: 'fifty-fifty' | 'safe-or-fifty-fifty' | 'trap' }
  /** If the guess is safe, it has this chance of proving another cell safe. */
  | { readonly kind: 'progress'; readonly chance: number };

/** Why a guess is the best. */
export type GuessReason<Place = Cell> = Kind & Grounds<Place>;

export function reasonFor(guess: Guess, board: PaddedBoard): GuessReason {
  const reason = paddedReasonFor(guess);
  const others = reason.cells.filter((cell) => cell !== guess.cell);
  return { ...reason, cells: others.map((cell) => board.cellOf(cell)) };
}

function paddedReasonFor(guess: Guess): GuessReason<PaddedIndex> {
  if (guess.by === 'risk') return { kind: 'risk', cells: [] };
  if (guess.by === 'fifty-fifty') return { kind: 'fifty-fifty', cells: guess.cells };
  if (guess.by === 'lookahead') {
    return trapReason(guess.cell, guess.lookahead) ?? progressReason(guess.cell, guess.lookahead);
  }
  const { cells, layouts, mostWins: wins } = guess.endgame;
  if (layouts === 2) return { kind: 'fifty-fifty', cells };
  return { kind: 'endgame', wins, layouts, cells: [] };
}

function trapReason(guess: PaddedIndex, { traps }: Lookahead): GuessReason<PaddedIndex> | undefined {
  const trap = traps.around(guess);
  if (!trap) return undefined;
  if (traps.isFree(guess)) return { kind: 'safe-or-fifty-fifty', cells: trap.cells };
  return trap.loss >= NOTABLE_LOSS ? { kind: 'trap', cells: trap.cells } : undefined;
}

function progressReason(guess: PaddedIndex, lookahead: Lookahead): GuessReason<PaddedIndex> {
  let withSafeCell = 0;
  let all = 0;
  for (const { knowledge, chance } of lookahead.outcomesOf(guess)) {
    all += chance;
    if (knowledge.nextSafeCell() !== undefined) withSafeCell += chance;
  }
  if (lookahead.isSpent || withSafeCell === 0) return { kind: 'risk', cells: [] };
  return { kind: 'progress', chance: withSafeCell / all, cells: [] };
}
