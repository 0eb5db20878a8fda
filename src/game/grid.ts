import { type Cell, cellAt, indexOf, type Window } from './geometry.js';
import type { Layout } from './layout.js';
import { COVERED, type FlaggedPosition } from './position.js';
import { freshSeed, type Random, seededRandom } from './random.js';
import { DEFAULT_MINES } from './settings.js';

const marks = ['covered', 'flag', 'question'] as const;
export type CellMark = (typeof marks)[number];

/** How a cell looks. An open safe cell is its number, 0 to 8. */
export type CellView = number | CellMark | 'mine' | 'exploded' | 'wrong-flag';

/** The cells of one board: their mines, their marks, and which are open. */
export class Grid {
  private readonly mineAt: Uint8Array;
  private readonly numbers: Int8Array;
  /** A mark stays under an opened cell, so that closing the cell brings it back. */
  private readonly markAt: Uint8Array;
  private readonly openingOrder: Int32Array;
  private opened = 0;
  private mines = 0;
  private flags = 0;
  private readonly detonated = new Set<number>();

  constructor(
    readonly height: number,
    readonly width: number,
  ) {
    const cells = height * width;
    this.mineAt = new Uint8Array(cells);
    this.numbers = new Int8Array(cells).fill(COVERED);
    this.markAt = new Uint8Array(cells);
    this.openingOrder = new Int32Array(cells);
  }

  /**
   * Hides mines anywhere but in `keepClear` (ascending indices), every such layout equally likely.
   * Floyd's sampling takes one draw a mine, however dense the board.
   */
  randomFillGrid(
    random: Random = seededRandom(freshSeed()),
    mines: number = DEFAULT_MINES,
    keepClear: readonly number[] = [],
  ): void {
    const allowed = this.mineAt.length - keepClear.length;
    if (mines > allowed) throw new RangeError(`${mines} mines do not fit in ${allowed} cells`);
    this.mineAt.fill(0);
    for (let last = allowed - mines; last < allowed; last++) {
      const drawn = nthAllowed(random(last + 1), keepClear);
      this.mineAt[this.mineAt[drawn] ? nthAllowed(last, keepClear) : drawn] = 1;
    }
    this.mines = mines;
  }

  /** The board as the player sees it, row by row. */
  displayGrid(window: Window = this.whole()): CellView[][] {
    return this.display(window, (index) => this.playerView(index));
  }

  /** The board with its mines shown and its wrong flags crossed out. */
  displayGridData(window: Window = this.whole()): CellView[][] {
    return this.display(window, (index) => {
      const view = this.playerView(index);
      if (view === 'flag') return this.mineAt[index] ? view : 'wrong-flag';
      return this.mineAt[index] && view !== 'exploded' ? 'mine' : view;
    });
  }

  fillFrom(layout: Layout): void {
    this.mineAt.set(layout.mineAt);
    this.mines = layout.mines;
  }

  /** Shares the grid's own array: a later fill changes it. */
  get layout(): Layout {
    return { height: this.height, width: this.width, mines: this.mines, mineAt: this.mineAt };
  }

  get openCount(): number {
    return this.opened;
  }

  get flagCount(): number {
    return this.flags;
  }

  get hasExploded(): boolean {
    return this.detonated.size > 0;
  }

  get explodedCells(): Cell[] {
    return Array.from(this.detonated, (index) => cellAt(this, index));
  }

  viewOf(cell: Cell): CellView {
    return this.playerView(indexOf(this, cell));
  }

  /** The open numbers and the flags, with nothing of what is hidden. */
  snapshot(): Pick<FlaggedPosition, 'numbers' | 'flags'> {
    const flags: number[] = [];
    for (let index = 0; index < this.markAt.length; index++) {
      if (marks[this.markAt[index]] === 'flag') flags.push(index);
    }
    return { numbers: this.numbers.slice(), flags };
  }

  hasMine(row: number, col: number): boolean {
    return this.mineAt[row * this.width + col] === 1;
  }

  /** Covered, and not protected by a flag. */
  canOpen(row: number, col: number): boolean {
    const index = row * this.width + col;
    return this.numbers[index] === COVERED && marks[this.markAt[index]] !== 'flag';
  }

  open(row: number, col: number, adjacentMines: number): void {
    const index = row * this.width + col;
    this.numbers[index] = adjacentMines;
    this.openingOrder[this.opened++] = index;
  }

  explode(row: number, col: number): void {
    this.detonated.add(row * this.width + col);
  }

  /** The cell that opened `n`th, counting from 0. */
  nthOpened(n: number): Cell {
    return cellAt(this, this.openingOrder[n]);
  }

  /** Covers every cell but the first `openCount` to open, and any mine that went off. */
  closeBackTo(openCount: number): void {
    while (this.opened > openCount) this.numbers[this.openingOrder[--this.opened]] = COVERED;
    this.detonated.clear();
  }

  setMark(cell: Cell, mark: CellMark): void {
    const index = indexOf(this, cell);
    if (marks[this.markAt[index]] === 'flag') this.flags--;
    if (mark === 'flag') this.flags++;
    this.markAt[index] = marks.indexOf(mark);
  }

  private playerView(index: number): CellView {
    if (this.numbers[index] !== COVERED) return this.numbers[index];
    return this.detonated.has(index) ? 'exploded' : marks[this.markAt[index]];
  }

  private display(window: Window, viewAt: (index: number) => CellView): CellView[][] {
    const rows: CellView[][] = [];
    for (let row = window.top; row < window.top + window.height; row++) {
      const start = row * this.width + window.left;
      rows.push(Array.from({ length: window.width }, (_, offset) => viewAt(start + offset)));
    }
    return rows;
  }

  private whole(): Window {
    return { top: 0, left: 0, height: this.height, width: this.width };
  }
}

export function isMark(view: CellView): view is CellMark {
  return view === 'covered' || view === 'flag' || view === 'question';
}

function nthAllowed(n: number, skipped: readonly number[]): number {
  let index = n;
  for (const skip of skipped) {
    if (skip > index) break;
    index++;
  }
  return index;
}
