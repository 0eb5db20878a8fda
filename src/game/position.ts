import { type Cell, type CellIndex, indexOf } from './geometry.js';
import type { BoardSize } from './settings.js';

export const COVERED = -1;

/** What the player can see and rely on: the open numbers, the mine total and any mine that has gone off. */
export interface Position extends BoardSize {
  /** Row by row: 0 to 8, or `COVERED`. */
  readonly numbers: Int8Array;
  /** These cells are covered again, after their mines went off and the move was taken back. */
  readonly seenMines?: readonly CellIndex[];
}

/** A position and the player's flags, which may be wrong. */
export interface FlaggedPosition extends Position {
  /** Indices into `numbers`. */
  readonly flags: readonly CellIndex[];
}

export function isSeenMine(position: Position, cell: Cell): boolean {
  return position.seenMines?.includes(indexOf(position, cell)) ?? false;
}
