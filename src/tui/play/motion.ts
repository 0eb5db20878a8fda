import type { Game } from '../../game/game.js';
import type { Cell, CellIndex, Size, Window } from '../../game/geometry.js';
import { indexOf, isOnBoard } from '../../game/geometry.js';
import { now } from '../../process/now.js';
import type { Wave } from '../look/theme.js';

/** How long a wave takes to reach its farthest cell. */
const SPREAD_MS = 280;
/** A cell shows each of the wave's three colours for this long. */
const COLOUR_MS = 50;
const WHOLE_MS = SPREAD_MS + 3 * COLOUR_MS;
const FRAME_MS = 30;
/** Fewer cells are an ordinary move. */
const BIG_OPENING = 10;

/** A wave of colour that runs over the cells in view, after an opening, a loss or a win. */
export class Motion {
  private readonly delays = new Map<CellIndex, number>();
  private readonly startedAt = now();
  private elapsedMs = 0;

  private constructor(
    readonly wave: Wave,
    board: Size,
    cells: readonly Cell[],
    origin: Cell,
  ) {
    const distanceOf = ({ row, col }: Cell): number => Math.hypot(row - origin.row, col - origin.col);
    const farthest = cells.reduce((most, cell) => Math.max(most, distanceOf(cell)), 1);
    for (const cell of cells)
      this.delays.set(indexOf(board, cell), (SPREAD_MS * distanceOf(cell)) / farthest);
  }

  /** For the move just made at `origin`, before which `openBefore` cells were open. Most moves have no motion. */
  static after({ grid, status }: Game, origin: Cell, openBefore: number, window: Window): Motion | undefined {
    if (status === 'won')
      return new Motion('win', grid, cellsIn(window), { row: window.top, col: window.left });
    if (status === 'lost') {
      const mines = cellsIn(window).filter(({ row, col }) => grid.hasMine(row, col));
      return new Motion('blast', grid, mines, grid.explodedCells[0]);
    }
    if (grid.openCount - openBefore < BIG_OPENING) return undefined;
    const opened: Cell[] = [];
    for (let nth = openBefore; nth < grid.openCount; nth++) {
      const cell = grid.nthOpened(nth);
      if (isOnBoard(window, { row: cell.row - window.top, col: cell.col - window.left })) opened.push(cell);
    }
    return new Motion('ripple', grid, opened, origin);
  }

  /** Nothing once the last frame, which has no colour left in it, is drawn. */
  get nextFrameMs(): number | undefined {
    return this.elapsedMs < WHOLE_MS ? FRAME_MS : undefined;
  }

  /** The colours go by the clock, so a slow terminal gets fewer frames and not a longer wait. */
  advance(): void {
    this.elapsedMs = now() - this.startedAt;
  }

  /** Nothing before the wave has come, or after it has passed. */
  colourAt(index: CellIndex, colours: readonly number[]): number | undefined {
    const delay = this.delays.get(index);
    return delay === undefined ? undefined : colours[Math.floor((this.elapsedMs - delay) / COLOUR_MS)];
  }
}

function cellsIn({ top, left, height, width }: Window): Cell[] {
  return Array.from({ length: height * width }, (_, nth) => ({
    row: top + Math.floor(nth / width),
    col: left + (nth % width),
  }));
}
