import { Game } from '../../game/game.js';
import type { Cell } from '../../game/geometry.js';
import type { GameRecord } from '../../game/moves.js';
import { Judge } from './judge.js';
import type { Judgement } from './judgement.js';
import { type Allowance, GAME_ALLOWANCE } from './rationed-solver.js';

/** A move that opened something. */
export interface ReviewedMove extends Cell, Judgement {
  readonly moveIndex: number;
  readonly timeMs: number;
}

export interface ReviewOptions {
  /** Moves before this one are played but not judged. */
  readonly fromMove?: number;
  readonly allowance?: Allowance;
  /** False saves the search for better guesses, which is most of the work. `isMistake` then misses poor ones. */
  readonly comparesGuesses?: boolean;
  readonly onProgress?: (movesDone: number) => void;
}

export function reviewGame(record: GameRecord, options?: ReviewOptions): ReviewedMove[] {
  return [...reviewMoves(record, options)];
}

/** One move at a time, for callers that need not keep all of a long game. */
export function* reviewMoves(
  record: GameRecord,
  { fromMove = 0, allowance = GAME_ALLOWANCE, comparesGuesses = true, onProgress }: ReviewOptions = {},
): Generator<ReviewedMove, void> {
  const { layout, moves } = record;
  const game = Game.replay({ layout, seenMines: record.seenMines });
  // A player who chose strict guesses has asked to be held to every one.
  const judge = new Judge(game, allowance, comparesGuesses, record.guesses !== 'strict');
  for (const [moveIndex, move] of moves.entries()) {
    if (move.kind !== 'idle' && moveIndex >= fromMove) {
      const judgement = judge.judge(move, (moveIndex + 1) / moves.length);
      if (judgement) yield { moveIndex, timeMs: move.timeMs, row: move.row, col: move.col, ...judgement };
    }
    game.play(move);
    onProgress?.(moveIndex + 1);
  }
}
