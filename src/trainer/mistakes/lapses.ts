import { type Cell, indexOf } from '../../game/geometry.js';
import type { GameRecord } from '../../game/moves.js';
import { longestWaits, waitBefore } from '../../solver/review/hesitations.js';
import { isMistakeOfLogic, misreadCellOf } from '../../solver/review/judgement.js';
import { type ReviewedMove, reviewGame } from '../../solver/review/review.js';
import type { Mistake } from '../drills/drill.js';

/** A point in a game that may be worth a drill. */
export interface Lapse extends Omit<Mistake, 'key'> {
  /** The drill's position is the one before this move. */
  readonly moveIndex: number;
  readonly place: Cell;
  /** For a blunder, this is the cell that the player got provably wrong. */
  readonly misread?: Cell;
}

/**
 * The mistakes from the last to the first, so that a fatal one leads, and then the long waits. A poor guess
 * leaves no safe cell to find, so guesses need not be compared.
 */
export function lapsesOf(record: GameRecord): Lapse[] {
  const mistakes = reviewGame(record, { comparesGuesses: false }).filter(isMistakeOfLogic).reverse();
  return [...mistakes.map((move) => lapseAt(move, record)), ...hesitationsOf(record)];
}

/** The review of the move that lost the game. Nothing if it was not lost. */
export function fatalMoveOf(record: GameRecord): ReviewedMove | undefined {
  const last = reviewGame(record, { fromMove: record.moves.length - 1 }).at(0);
  return last && isFatal(last, record) ? last : undefined;
}

export function lapseAt(move: ReviewedMove, record: GameRecord): Lapse {
  const { moveIndex, row, col, risk, riskiest } = move;
  return {
    kind: risk === 1 ? 'blunder' : 'guess',
    wasFatal: isFatal(move, record),
    guessed: risk === 1 ? undefined : riskiest,
    waitMs: waitBefore(moveIndex, record),
    moveIndex,
    place: { row, col },
    misread: misreadCellOf(move),
  };
}

/** A reveal hits a mine in its own cell, and a chord exactly when it trusts a wrong flag. */
function isFatal({ riskiest, wrongFlags }: ReviewedMove, { layout }: GameRecord): boolean {
  return wrongFlags !== undefined || layout.mineAt[indexOf(layout, riskiest)] === 1;
}

function hesitationsOf(record: GameRecord): Lapse[] {
  return longestWaits(record).flatMap(({ moveIndex, waitMs }) => {
    const move = record.moves[moveIndex];
    if (move.kind === 'idle') return [];
    return [
      { kind: 'hesitation', wasFatal: false, waitMs, moveIndex, place: { row: move.row, col: move.col } },
    ];
  });
}
