import { visitNeighbours } from './geometry.js';
import { COVERED, type Position } from './position.js';
import type { BoardSize } from './settings.js';

/** Where the mines are. */
export interface Layout extends BoardSize {
  /** Row by row: 1 for a mine, 0 for a safe cell. */
  readonly mineAt: Uint8Array;
}

export function layoutOf(height: number, width: number, mineAt: Uint8Array): Layout {
  let mines = 0;
  for (let index = 0; index < mineAt.length; index++) mines += mineAt[index];
  return { height, width, mines, mineAt };
}

/** From rows of text in which `*` is a mine. */
export function layoutDrawnAs(rows: readonly string[]): Layout {
  const mineAt = Uint8Array.from(rows.join(''), (glyph) => Number(glyph === '*'));
  return layoutOf(rows.length, rows[0].length, mineAt);
}

export function neighbourCounts(layout: Layout): Uint8Array {
  const counts = new Uint8Array(layout.mineAt.length);
  const addOne = (index: number): void => {
    counts[index]++;
  };
  for (let index = 0; index < counts.length; index++) {
    if (layout.mineAt[index]) visitNeighbours(layout, index, addOne);
  }
  return counts;
}

/** Whether every open cell is safe, and shows the number that this layout gives it. */
export function fitsPosition(layout: Layout, { numbers }: Position): boolean {
  const counts = neighbourCounts(layout);
  return numbers.every(
    (number, index) => number === COVERED || (!layout.mineAt[index] && number === counts[index]),
  );
}

/** One bit a cell, highest bit first, rows not padded. */
export function packMines({ mineAt }: Layout): Uint8Array {
  const bitmap = new Uint8Array(Math.ceil(mineAt.length / 8));
  for (let index = 0; index < mineAt.length; index++) {
    bitmap[index >> 3] |= mineAt[index] << (7 - (index & 7));
  }
  return bitmap;
}

export function unpackMines(height: number, width: number, bitmap: Uint8Array): Layout {
  const mineAt = new Uint8Array(height * width);
  for (let index = 0; index < mineAt.length; index++) {
    mineAt[index] = (bitmap[index >> 3] >> (7 - (index & 7))) & 1;
  }
  return layoutOf(height, width, mineAt);
}
