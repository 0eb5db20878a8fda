import type { Cell, CellIndex, Size } from '../../game/geometry.js';

const STEPS = [-1, 0, 1];
const DIRECTIONS = STEPS.flatMap((row) => STEPS.map((col) => ({ row, col }))).filter(isAStep);
const REACH = [-2, -1, 0, 1, 2];
/** A number's partners are the places where another number can stand and share a neighbour with it. */
const PARTNERS = REACH.flatMap((row) => REACH.map((col) => ({ row, col }))).filter(isAStep);

/** For each partner, a bit for every direction whose cell touches that partner too. */
export const SHARED_WITH_PARTNER: Uint8Array = Uint8Array.from(PARTNERS, (partner) => {
  let mask = 0;
  for (const [bit, { row, col }] of DIRECTIONS.entries()) {
    if (Math.abs(row - partner.row) <= 1 && Math.abs(col - partner.col) <= 1) mask |= 1 << bit;
  }
  return mask;
});

export const BIT_COUNT: Uint8Array = Uint8Array.from(
  { length: 256 },
  (_, mask) => mask.toString(2).replaceAll('0', '').length,
);

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

const PADDING_ROWS = 3;

/** A cell's place on a `PaddedBoard`. No other number passes for one, and it does not pass for a `CellIndex`. */
export type PaddedIndex = number & { readonly numbering: 'padded' };

/**
 * The solver numbers cells in an array with a margin all round, so that a neighbour is a fixed offset
 * away and no step needs a bounds check. Both offset lists are symmetric: reversing one negates it.
 */
export class PaddedBoard {
  readonly length: number;
  private readonly neighbours: Int32Array;
  private readonly partners: Int32Array;
  private readonly stride: number;

  constructor(readonly size: Size) {
    this.stride = size.width + 2;
    this.length = (size.height + 2 * PADDING_ROWS) * this.stride;
    this.neighbours = this.offsets(DIRECTIONS);
    this.partners = this.offsets(PARTNERS);
  }

  at(row: number, col: number): PaddedIndex {
    return ((row + PADDING_ROWS) * this.stride + col + 1) as PaddedIndex;
  }

  /** `direction` is 0 to 7, in reading order. */
  neighbour(cell: PaddedIndex, direction: number): PaddedIndex {
    return (cell + this.neighbours[direction]) as PaddedIndex;
  }

  partner(cell: PaddedIndex, nth: number): PaddedIndex {
    return (cell + this.partners[nth]) as PaddedIndex;
  }

  /** Returns all eight neighbours, including any that lie in the margin. */
  around(cell: PaddedIndex): PaddedIndex[] {
    return DIRECTIONS.map((_, direction) => this.neighbour(cell, direction));
  }

  cellIndexOf(cell: PaddedIndex): CellIndex {
    const { row, col } = this.cellOf(cell);
    return row * this.size.width + col;
  }

  cellOf(cell: PaddedIndex): Cell {
    return { row: Math.floor(cell / this.stride) - PADDING_ROWS, col: (cell % this.stride) - 1 };
  }

  /** Visits every real cell, with its index in an array that has no margin. */
  forEach(visit: (cell: PaddedIndex, index: CellIndex) => void): void {
    const { height, width } = this.size;
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) visit(this.at(row, col), row * width + col);
    }
  }

  private offsets(steps: readonly Cell[]): Int32Array {
    const offsets = new Int32Array(steps.length);
    for (let index = 0; index < steps.length; index++) {
      offsets[index] = steps[index].row * this.stride + steps[index].col;
    }
    return offsets;
  }
}

function isAStep({ row, col }: Cell): boolean {
  return row !== 0 || col !== 0;
}
