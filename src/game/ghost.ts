import { Game } from './game.js';
import { clearedShare } from './metrics.js';
import type { GameRecord } from './moves.js';

interface Split {
  readonly timeMs: number;
  /** The share of the safe cells that were then open. */
  readonly share: number;
}

/** An earlier game on the same board, to race: a split for each move that opened something. It is never empty. */
export type Ghost = readonly Split[];

/** How a finished game compares, at the furthest point that both reached. */
export interface RaceResult {
  readonly share: number;
  /** Below 0 if the ghost was there first. */
  readonly leadMs: number;
  readonly wentFurther: boolean;
}

/** Nothing if the game opened no cell after `fromMs`, which leaves nothing to race. */
export function ghostOf(record: GameRecord, fromMs = 0): Ghost | undefined {
  const splits = splitsOf(record);
  return splits.some(({ timeMs }) => timeMs > fromMs) ? splits : undefined;
}

export function lastSplitOf(ghost: Ghost): Split {
  return ghost[ghost.length - 1];
}

/** The one that got further, or else was quicker. */
export function betterGhost(first: Ghost | undefined, second: Ghost | undefined): Ghost | undefined {
  if (!first || !second) return first ?? second;
  const [a, b] = [lastSplitOf(first), lastSplitOf(second)];
  return (b.share - a.share || a.timeMs - b.timeMs) > 0 ? second : first;
}

export function shareAt(ghost: Ghost, timeMs: number): number {
  return ghost.findLast((split) => split.timeMs <= timeMs)?.share ?? 0;
}

/** Nothing if the game opened no cell. */
export function raceResultOf(record: GameRecord, ghost: Ghost): RaceResult | undefined {
  const own = splitsOf(record);
  if (own.length === 0) return undefined;
  const share = Math.min(lastSplitOf(own).share, lastSplitOf(ghost).share);
  const timeThere = (splits: Ghost): number =>
    splits[splits.findIndex((split) => split.share >= share)].timeMs;
  return { share, leadMs: timeThere(ghost) - timeThere(own), wentFurther: lastSplitOf(own).share > share };
}

function splitsOf({ layout, moves }: GameRecord): Split[] {
  const game = Game.replay({ layout });
  const splits: Split[] = [];
  for (const move of moves) {
    const openBefore = game.grid.openCount;
    game.play(move);
    if (game.grid.openCount > openBefore) splits.push({ timeMs: move.timeMs, share: clearedShare(game) });
  }
  return splits;
}
