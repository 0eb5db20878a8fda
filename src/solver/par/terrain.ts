import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import { PaddedBoard, type PaddedIndex } from '../deduce/padded-board.js';

// The margin around the board keeps kind 0, so the kinds above `MINED` are the safe cells.
export const MINED = 1;
export const BLANK = 2;
/** A number that touches a blank, and so opens with it. */
export const BORDER = 3;
/** A number that touches no blank. */
export const LONE = 4;

export const DIRECTIONS = 8;

/** A layout divided into what matters for counting clicks: its mines, openings and lone cells. */
export class Terrain {
  /** The board is transposed, so that its indices rise in ZiNi's column order. */
  readonly board: PaddedBoard;
  readonly kind: Uint8Array;
  /** The cells that each opening opens, starting with its first blank. */
  readonly openings: PaddedIndex[][] = [];
  /** For a blank, its place in `openings`. It means nothing for other cells. */
  readonly openingOf: Int32Array;
  /** How many cells show a number. */
  numbers = 0;

  constructor({ height, width, mineAt }: Layout) {
    this.board = new PaddedBoard({ height: width, width: height });
    this.kind = new Uint8Array(this.board.length);
    this.openingOf = new Int32Array(this.board.length);
    for (let col = 0; col < width; col++) {
      for (let row = 0; row < height; row++) {
        this.kind[this.board.at(col, row)] = mineAt[row * width + col] ? MINED : BLANK;
      }
    }
    this.findNumbers();
    this.findOpenings();
  }

  isNumber(cell: PaddedIndex): boolean {
    return this.kind[cell] === BORDER || this.kind[cell] === LONE;
  }

  /** Returns a cell's row and column in the layout, undoing the transposition. */
  placeOf(cell: PaddedIndex): Cell {
    const { row, col } = this.board.cellOf(cell);
    return { row: col, col: row };
  }

  /** Marks every number as lone. Those that an opening reaches are changed afterwards. */
  private findNumbers(): void {
    const { board, kind } = this;
    for (let cell = 0 as PaddedIndex; cell < board.length; cell++) {
      if (kind[cell] !== MINED) continue;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const neighbour = board.neighbour(cell, direction);
        if (kind[neighbour] !== BLANK) continue;
        kind[neighbour] = LONE;
        this.numbers++;
      }
    }
  }

  private findOpenings(): void {
    const { board, kind, openings, openingOf } = this;
    openingOf.fill(-1);
    for (let first = 0 as PaddedIndex; first < board.length; first++) {
      if (kind[first] !== BLANK || openingOf[first] >= 0) continue;
      const cells = [first];
      openingOf[first] = openings.length;
      for (const cell of cells) {
        if (kind[cell] !== BLANK) continue;
        for (let direction = 0; direction < DIRECTIONS; direction++) {
          const neighbour = board.neighbour(cell, direction);
          if (kind[neighbour] === 0 || openingOf[neighbour] === openings.length) continue;
          // Numbers are marked too, so that each is listed once.
          openingOf[neighbour] = openings.length;
          if (kind[neighbour] === LONE) kind[neighbour] = BORDER;
          cells.push(neighbour);
        }
      }
      openings.push(cells);
    }
  }
}
