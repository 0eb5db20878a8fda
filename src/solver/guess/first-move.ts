import type { Cell } from '../../game/geometry.js';
import { protectedCells, type Settings } from '../../game/settings.js';

const CORNER: Cell = { row: 0, col: 0 };
/** Far enough in for a full opening, and near enough for it to reach the edges, which help to read it. */
const CELLS_FROM_EDGE = 2;

/** Where no opening is promised, a corner is the likeliest cell to give one. */
export function goodFirstMove(settings: Settings): Cell {
  const inFromEdge = (side: number): number => Math.min(CELLS_FROM_EDGE, Math.floor((side - 1) / 2));
  const inside = { row: inFromEdge(settings.height), col: inFromEdge(settings.width) };
  return protectedCells(settings, inside).length > 1 ? inside : CORNER;
}
