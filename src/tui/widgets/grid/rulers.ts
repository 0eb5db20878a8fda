import type { Cell, Size, Window } from '../../../game/geometry.js';
import type { Look } from '../../look/look.js';
import type { Canvas, Span } from '../../terminal/canvas.js';
import { glyphOffset, type Tile } from './tiles.js';

const SPARSE_STEP = 5;

export interface RulerState {
  readonly board: Size;
  readonly window: Window;
  readonly tile: Tile;
  /** The rulers light up the cursor's row and column. */
  readonly cursor: Cell | undefined;
}

/** Returns how many columns the row numbers take, left of the cells. */
export function rowRulerWidth(board: Size): number {
  return Math.max(2, String(board.height).length) + 1;
}

export function paintRowRuler(
  canvas: Canvas,
  { board, window, tile, cursor }: RulerState,
  { theme }: Look,
): void {
  for (let y = 0; y < window.height; y++) {
    const row = window.top + y;
    const label = String(row + 1);
    const line = 1 + y * tile.height + glyphOffset(tile).y;
    const indent = rowRulerWidth(board) - 1 - label.length;
    canvas.put(0, line, ' '.repeat(indent), theme.ground);
    canvas.put(indent, line, label, row === cursor?.row ? theme.litRuler : theme.ground);
  }
}

/** Where the numbers would run together, only the cursor's column, the two ends and every fifth are numbered. */
export function paintColumnRuler(
  canvas: Canvas,
  { board, window, tile, cursor }: RulerState,
  { theme }: Look,
): void {
  const inView = Array.from({ length: window.width }, (_, x) => window.left + x);
  const allFit = String(board.width).length < tile.width;
  const others = allFit
    ? inView
    : [inView[0], inView[inView.length - 1], ...inView.filter((col) => (col + 1) % SPARSE_STEP === 0)];
  const taken = new Uint8Array(canvas.width + 1);
  canvas.clear(theme.ground, 0, 1);
  for (const col of cursor ? [cursor.col, ...others] : others) {
    const label = String(col + 1);
    const glyphX = rowRulerWidth(board) + (col - window.left) * tile.width + glyphOffset(tile).x;
    const x = Math.min(glyphX - Math.floor((label.length - 1) / 2), canvas.width - label.length);
    if (taken.subarray(x - 1, x + label.length + 1).includes(1)) continue;
    taken.fill(1, x, x + label.length);
    canvas.put(x, 0, label, col === cursor?.col ? theme.litRuler : theme.ground);
  }
}

/** The last line of a board that scrolls: how many rows and columns lie beyond each side. */
export function paintBeyond(canvas: Canvas, { board, window }: RulerState, { theme, glyphs }: Look): void {
  const y = canvas.height - 1;
  const count = (arrow: string, cells: number): Span[] =>
    cells > 0
      ? [
          { text: ` ${arrow}`, style: theme.litRuler },
          { text: ` ${cells}`, style: theme.ground },
        ]
      : [];
  const { arrows } = glyphs;
  canvas.clear(theme.ground, y, 1);
  canvas.write(0, y, count(arrows.left, window.left));
  canvas.writeCentred(y, [
    ...count(arrows.up, window.top),
    ...count(arrows.down, board.height - window.top - window.height),
  ]);
  canvas.writeRight(y, count(arrows.right, board.width - window.left - window.width));
}
