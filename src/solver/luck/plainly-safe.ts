import { type Cell, windowAround } from '../../game/geometry.js';
import type { Grid } from '../../game/grid.js';
import { Knowledge, SAFE } from '../deduce/knowledge.js';

const NEARBY = { height: 15, width: 15 };

/**
 * Whether single numbers and pairs near the first of these cells prove them all safe, as they do for most moves.
 * It costs the same on any board.
 */
export function arePlainlySafe(grid: Grid, cells: readonly Cell[]): boolean {
  const { top, left, height, width } = windowAround(grid, cells[0], NEARBY);
  // A number on the window's rim may count cells outside it, so the rim is taken for covered.
  const isOnRim = (row: number, col: number): boolean =>
    (row === 0 && top > 0) ||
    (col === 0 && left > 0) ||
    (row === height - 1 && top + height < grid.height) ||
    (col === width - 1 && left + width < grid.width);

  // Those two rules make no use of the mine total.
  const knowledge = Knowledge.untouched({ height, width, mines: 0 });
  for (const [row, views] of grid.displayGrid({ top, left, height, width }).entries()) {
    for (const [col, view] of views.entries()) {
      if (typeof view === 'number' && !isOnRim(row, col)) knowledge.open(knowledge.board.at(row, col), view);
    }
  }
  knowledge.deduce();
  return cells.every(({ row, col }) => knowledge.state[knowledge.board.at(row - top, col - left)] === SAFE);
}
