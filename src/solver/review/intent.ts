import type { Game } from '../../game/game.js';
import { type Cell, isAmong, neighboursOf } from '../../game/geometry.js';
import { type Grid, isMark } from '../../game/grid.js';
import type { CellAction, Timed } from '../../game/moves.js';

// What a player most likely meant by a move, which the game stands just before. Neither changes a verdict.

/** In replays of ranked players the hunt goes on past small openings, of up to a tenth of the board. */
const MOST_OPEN_IN_A_HUNT = 1 / 5;

/** A click that follows the last within this time is no answer to what the last one showed. */
const LONGEST_GAP_IN_A_BURST_MS = 400;
/** Moves that average less than this apart come from a script or from a file without times, and not from a hand. */
const SHORTEST_GAP_IN_A_BURST_MS = 20;
const LONGEST_BURST_MS = 1200;

/** Quick players click about until a large area opens, since starting again costs less than a slow start. */
export function isHuntingForOpening(game: Game, move: Timed<CellAction>): boolean {
  return move.kind === 'reveal' && (isInOpeningBurst(game, move) || isEarlyAndAwayFromNumbers(game, move));
}

/** A click that lands on an open cell does not end the burst. A mark does, since it shows thought. */
function isInOpeningBurst(game: Game, move: Timed<CellAction>): boolean {
  if (move.timeMs > LONGEST_BURST_MS) return false;
  const clicks = [...game.moves, move];
  if (clicks.some(({ kind }) => kind === 'flag' || kind === 'question')) return false;
  const gaps = clicks.slice(1).map(({ timeMs }, index) => timeMs - clicks[index].timeMs);
  const isByHand = move.timeMs >= SHORTEST_GAP_IN_A_BURST_MS * gaps.length;
  return isByHand && gaps.every((gap) => gap <= LONGEST_GAP_IN_A_BURST_MS);
}

function isEarlyAndAwayFromNumbers({ grid, settings, minesLeft }: Game, cell: Cell): boolean {
  const safeCells = settings.height * settings.width - settings.mines;
  const isEarly = grid.openCount < safeCells * MOST_OPEN_IN_A_HUNT && minesLeft === settings.mines;
  return isEarly && neighboursOf(grid, cell).every((neighbour) => isMark(grid.viewOf(neighbour)));
}

/** A click beside the last one, on a mine that one number shows by itself. */
export function isSlip({ grid, moves }: Game, move: CellAction): boolean {
  const last = moves.findLast((earlier) => earlier.kind !== 'idle');
  const around = neighboursOf(grid, move);
  if (move.kind !== 'reveal' || !last || !isAmong(last, around)) return false;
  return around.some((cell) => grid.viewOf(cell) === closedAround(grid, cell));
}

function closedAround(grid: Grid, cell: Cell): number {
  return neighboursOf(grid, cell).filter((neighbour) => isMark(grid.viewOf(neighbour))).length;
}
