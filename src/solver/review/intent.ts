import type { Game } from '../../game/game.js';
import { type Cell, isAmong, neighboursOf } from '../../game/geometry.js';
import { type Grid, isMark } from '../../game/grid.js';
import type { CellAction } from '../../game/moves.js';

// What a player most likely meant by a move, which the game stands just before. Neither changes a verdict.

/** In replays of ranked players the hunt goes on past small openings, of up to a tenth of the board. */
const MOST_OPEN_IN_A_HUNT = 1 / 5;

/** Quick players click about until a large area opens, since starting again costs less than a slow start. */
export function isHuntingForOpening({ grid, settings, minesLeft }: Game, move: CellAction): boolean {
  const safeCells = settings.height * settings.width - settings.mines;
  const isEarly = grid.openCount < safeCells * MOST_OPEN_IN_A_HUNT && minesLeft === settings.mines;
  if (move.kind !== 'reveal' || !isEarly) return false;
  return neighboursOf(grid, move).every((cell) => isMark(grid.viewOf(cell))) || !hasOpening(grid);
}

/** A click beside the last one, on a mine that one number shows by itself. */
export function isSlip({ grid, moves }: Game, move: CellAction): boolean {
  const last = moves.findLast((earlier) => earlier.kind !== 'idle');
  const around = neighboursOf(grid, move);
  if (move.kind !== 'reveal' || !last || !isAmong(last, around)) return false;
  return around.some((cell) => grid.viewOf(cell) === closedAround(grid, cell));
}

function hasOpening(grid: Grid): boolean {
  for (let nth = 0; nth < grid.openCount; nth++) {
    if (grid.viewOf(grid.nthOpened(nth)) === 0) return true;
  }
  return false;
}

function closedAround(grid: Grid, cell: Cell): number {
  return neighboursOf(grid, cell).filter((neighbour) => isMark(grid.viewOf(neighbour))).length;
}
