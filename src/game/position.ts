import type { CellIndex } from './geometry.js';
import type { BoardSize } from './settings.js';

export const COVERED = -1;

/** What the player can see and rely on: the open numbers and the mine total. */
export interface Position extends BoardSize {
  /** Row by row: 0 to 8, or `COVERED`. */
  readonly numbers: Int8Array;
}

/** A position and the player's flags, which may be wrong. */
export interface FlaggedPosition extends Position {
  /** Indices into `numbers`. */
  readonly flags: readonly CellIndex[];
}
