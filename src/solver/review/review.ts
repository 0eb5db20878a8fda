import { Game } from '../../game/game.js';
import type { Cell } from '../../game/geometry.js';
import type { GameRecord } from '../../game/moves.js';
import { Judge } from './judge.js';
import type { Judgement } from './judgement.js';

export { isGuess, isMistake } from './judgement.js';

/** A move that opened something. */
export interface ReviewedMove extends Cell, Judgement {
  readonly moveIndex: number;
  readonly timeMs: number;
}

export interface ReviewOptions {
  /** Moves before this one are played but not judged. */
  readonly fromMove?: number;
  readonly onProgress?: (movesDone: number) => void;
}

export function reviewGame(
  record: GameRecord,
  { fromMove = 0, onProgress }: ReviewOptions = {},
): ReviewedMove[] {
  const game = Game.replay({ layout: record.layout });
  const judge = new Judge(game);
  const review: ReviewedMove[] = [];
  for (const [moveIndex, move] of record.moves.entries()) {
    if (move.kind !== 'idle' && moveIndex >= fromMove) {
      const judgement = judge.judge(move);
      if (judgement)
        review.push({ moveIndex, timeMs: move.timeMs, row: move.row, col: move.col, ...judgement });
    }
    game.play(move);
    onProgress?.(moveIndex + 1);
  }
  return review;
}

/** For a game that can still be played, where naming a safe cell would be a free hint. */
export function withoutSpoilers(review: readonly ReviewedMove[]): ReviewedMove[] {
  return review.map((move) => ({ ...move, safeCell: undefined }));
}
