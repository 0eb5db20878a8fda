import { type Cell, clamp, type Size, type Window, windowAround } from '../../../game/geometry.js';

/** This many cells stay in sight beyond the cursor, so that a number's neighbours can be seen. */
const MARGIN = 2;

/** The cursor, and the part of the board in view. The cursor is always inside that part. */
export class Viewport {
  /** The mouse placed the cursor last. */
  followsPointer = false;
  private position: Cell;
  private view: Size = { height: 0, width: 0 };
  private top = 0;
  private left = 0;

  constructor(
    private readonly board: Size,
    cursor: Cell,
  ) {
    this.position = { row: cursor.row, col: cursor.col };
  }

  get cursor(): Cell {
    return this.position;
  }

  get window(): Window {
    return { top: this.top, left: this.left, ...this.view };
  }

  /** Takes over another viewport's cursor and scrolling, if its board is of the same size. */
  goOnFrom({ board, position, top, left, followsPointer }: Viewport): void {
    if (board.height !== this.board.height || board.width !== this.board.width) return;
    this.position = position;
    this.followsPointer = followsPointer;
    this.scrollBy(top - this.top, left - this.left);
  }

  resize(view: Size): void {
    if (view.height === this.view.height && view.width === this.view.width) return;
    this.view = view;
    const { top, left } = windowAround(this.board, this.position, view);
    this.scrollTo(top, left);
  }

  /** Moves the cursor, stopping at the edges, and scrolls to follow it. */
  moveTo({ row, col }: Cell): void {
    this.followsPointer = false;
    this.position = { row: clamp(row, 0, this.board.height - 1), col: clamp(col, 0, this.board.width - 1) };
    const { height, width } = this.view;
    this.scrollTo(follow(this.top, height, this.position.row), follow(this.left, width, this.position.col));
  }

  /** Moves the cursor to a cell in view without scrolling, so the board stays put under the mouse. */
  pointAt({ row, col }: Cell): void {
    this.followsPointer = true;
    this.position = { row, col };
  }

  /** Scrolls to a cell that is out of view or near its edge, taking the cursor along only if it must. */
  bringIntoView({ row, col }: Cell): void {
    const { top, left, view } = this;
    this.scrollBy(follow(top, view.height, row) - top, follow(left, view.width, col) - left);
  }

  scrollBy(rows: number, cols: number): void {
    this.scrollTo(this.top + rows, this.left + cols);
    this.position = {
      row: clamp(this.position.row, this.top, this.top + this.view.height - 1),
      col: clamp(this.position.col, this.left, this.left + this.view.width - 1),
    };
  }

  private scrollTo(top: number, left: number): void {
    this.top = clamp(top, 0, this.board.height - this.view.height);
    this.left = clamp(left, 0, this.board.width - this.view.width);
  }
}

function follow(start: number, length: number, cursor: number): number {
  const margin = clamp(Math.floor((length - 1) / 2), 0, MARGIN);
  return clamp(start, cursor + margin - length + 1, cursor - margin);
}
