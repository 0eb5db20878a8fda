import type { Cell } from '../game/geometry.js';

/** A cell as the JSON output gives it. */
export function countedFromOne({ row, col }: Cell): Cell {
  return { row: row + 1, col: col + 1 };
}
