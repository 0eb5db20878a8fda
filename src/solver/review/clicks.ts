import { Game } from '../../game/game.js';
import { type CellIndex, indexOf } from '../../game/geometry.js';
import { BbbvTally } from '../../game/metrics.js';
import type { GameRecord } from '../../game/moves.js';
import { stakeOf } from './stake.js';

/** What each of a game's clicks gained. Moves are given by their indices, in order. */
export interface ClickReview {
  readonly bbbv: number;
  /** The 3BV that is cleared after each number of moves, from none to all. */
  readonly clearedAfter: Int32Array;
  /** They changed nothing. */
  readonly wasted: readonly number[];
  /** They placed a flag that no chord used. */
  readonly unusedFlags: readonly number[];
  /** How many moves opened safe cells, but cleared no 3BV. */
  readonly gainless: number;
}

export function reviewClicks({ layout, moves }: GameRecord): ClickReview {
  const game = Game.replay({ layout });
  const { grid } = game;
  const tally = new BbbvTally(layout);
  const clearedAfter = new Int32Array(moves.length + 1);
  const unusedFlags = new Set<number>();
  const lastFlaggedBy = new Map<CellIndex, number>();
  let gainless = 0;
  for (const [moveIndex, move] of moves.entries()) {
    const stake = move.kind === 'idle' ? undefined : stakeOf(game, move);
    const flagsBefore = grid.flagCount;
    game.play(move);
    clearedAfter[moveIndex + 1] = tally.clearedOn(grid);
    if (move.kind === 'flag' && grid.flagCount > flagsBefore) {
      unusedFlags.add(moveIndex);
      lastFlaggedBy.set(indexOf(grid, move), moveIndex);
    }
    if (!stake?.targets.length) continue;
    for (const flag of stake.flags) unusedFlags.delete(lastFlaggedBy.get(indexOf(grid, flag)) as number);
    if (clearedAfter[moveIndex + 1] === clearedAfter[moveIndex] && !grid.hasExploded) gainless++;
  }
  const wasted = indicesMissingFrom(game.usefulMoves, moves);
  return { bbbv: tally.bbbv, clearedAfter, wasted, unusedFlags: [...unusedFlags], gainless };
}

/** `some` are among `all`, in the same order. */
function indicesMissingFrom<Item>(some: readonly Item[], all: readonly Item[]): number[] {
  const missing: number[] = [];
  for (const [index, item] of all.entries()) {
    if (item !== some[index - missing.length]) missing.push(index);
  }
  return missing;
}
