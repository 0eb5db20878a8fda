import { cellsToSettle } from '../../game/display.js';
import { type Cell, type CellIndex, indexOf, nearestOf } from '../../game/geometry.js';
import type { Grid } from '../../game/grid.js';

/** Where Tab goes. It looks only at what is covered, so it tells nothing of which numbers can be solved. */
export class NumberTour {
  /** Each visited number is kept with how many cells it had to settle. Once that changes, it is worth another look. */
  private readonly visited = new Map<CellIndex, number>();
  private readonly trail: Cell[] = [];

  constructor(private readonly grid: Grid) {}

  /** The nearest unfinished number that was not just visited. After the last, the tour starts again. */
  next(from: Cell): Cell | undefined {
    const { grid, visited } = this;
    visited.set(indexOf(grid, from), cellsToSettle(grid, from));
    let cell = this.nearestUnvisited(from);
    if (!cell) {
      visited.clear();
      visited.set(indexOf(grid, from), cellsToSettle(grid, from));
      cell = this.nearestUnvisited(from);
    }
    if (cell) this.trail.push(from);
    return cell;
  }

  /** Retraces the tour, skipping numbers that have been finished since. */
  previous(from: Cell): Cell | undefined {
    const { grid, trail } = this;
    this.visited.delete(indexOf(grid, from));
    for (let cell = trail.pop(); cell; cell = trail.pop()) {
      if (cellsToSettle(grid, cell) > 0) return cell;
    }
    return undefined;
  }

  /** Searches outwards in square rings, so that its cost follows the distance and not the board. */
  private nearestUnvisited(from: Cell): Cell | undefined {
    const { grid } = this;
    for (let radius = 1; radius < Math.max(grid.height, grid.width); radius++) {
      const found = ringAround(grid, from, radius).filter((cell) => {
        const toSettle = cellsToSettle(grid, cell);
        return toSettle > 0 && toSettle !== this.visited.get(indexOf(grid, cell));
      });
      if (found.length > 0) return nearestOf(found, from);
    }
    return undefined;
  }
}

/** Returns the cells of a square ring in reading order. */
function ringAround({ height, width }: Grid, centre: Cell, radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let row = Math.max(0, centre.row - radius); row <= Math.min(height - 1, centre.row + radius); row++) {
    const step = Math.abs(row - centre.row) === radius ? 1 : 2 * radius;
    for (let col = centre.col - radius; col <= centre.col + radius; col += step) {
      if (col >= 0 && col < width) cells.push({ row, col });
    }
  }
  return cells;
}
