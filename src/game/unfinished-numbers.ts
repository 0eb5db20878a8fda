import { isNumber } from './display.js';
import { type Cell, cellAt, indexOf, neighboursOf } from './geometry.js';
import type { Grid } from './grid.js';

/** The next number in reading order that still has a covered neighbour without a flag. It wraps round. */
export function nextUnfinishedNumber(grid: Grid, from: Cell, direction: 1 | -1): Cell | undefined {
  const cells = grid.height * grid.width;
  const start = indexOf(grid, from);
  for (let steps = 1; steps <= cells; steps++) {
    const cell = cellAt(grid, (start + direction * steps + cells) % cells);
    if (!isNumber(grid.viewOf(cell))) continue;
    if (neighboursOf(grid, cell).some(({ row, col }) => grid.canOpen(row, col))) return cell;
  }
  return undefined;
}
