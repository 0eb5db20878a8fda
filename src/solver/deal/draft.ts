import type { Cell, CellIndex } from '../../game/geometry.js';
import { Grid } from '../../game/grid.js';
import type { Layout } from '../../game/layout.js';
import type { Random } from '../../game/random.js';
import { type BoardSize, protectedCells } from '../../game/settings.js';
import { Clearing } from '../grade/clearing.js';

/** A search for a board that opens at `first` and needs no guess. */
export interface BoardSearch {
  readonly size: BoardSize;
  readonly first: Cell;
  readonly random: Random;
  /** Called for each board that is tried. */
  readonly onTrial?: () => void;
}

/** The one layout that a search works on: it is drawn, played, changed in place and played again. */
export class Draft {
  /** The cells of the opening, which never hold a mine. */
  readonly keepClear: readonly CellIndex[];
  readonly clearing: Clearing;
  private readonly grid: Grid;

  constructor(readonly search: BoardSearch) {
    const { size, first } = search;
    this.keepClear = protectedCells({ ...size, firstClick: 'opening' }, first);
    this.clearing = new Clearing(size);
    this.grid = new Grid(size.height, size.width);
  }

  get layout(): Layout {
    return this.grid.layout;
  }

  /** The number of different layouts that can be drawn. */
  get layoutCount(): number {
    return choose(this.layout.mineAt.length - this.keepClear.length, this.search.size.mines);
  }

  draw(): void {
    this.grid.randomFillGrid(this.search.random, this.search.size.mines, this.keepClear);
  }

  /** Starts to play the layout as it now is. */
  begin(): Clearing {
    this.clearing.begin(this.layout, this.search.first);
    return this.clearing;
  }
}

/** Returns the number of ways to place the mines in the cells, or Infinity if that overflows. */
export function choose(cells: number, mines: number): number {
  let ways = 1;
  for (let placed = 0; placed < Math.min(mines, cells - mines); placed++) {
    ways *= (cells - placed) / (placed + 1);
  }
  return ways;
}
