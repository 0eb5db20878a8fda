import type { Size } from '../../../game/geometry.js';
import type { Look } from '../../look/look.js';

/** The characters that a cell takes. Its gap belongs to it, so no click falls between cells. */
export type Tile = Size;

/** Smallest first. A character is twice as tall as it is wide. */
export const TILES: readonly Tile[] = [
  { width: 2, height: 1 },
  { width: 3, height: 1 },
  { width: 4, height: 2 },
  { width: 6, height: 3 },
  { width: 8, height: 4 },
];

/**
 * How tiles are told apart: by two shades like a chessboard, by a gap of a column and half a row, by a gap of a
 * column and a whole row, or by lines in that gap.
 */
export type Finish = 'chequered' | 'halves' | 'spaced' | 'ruled';

export function finishOf(tile: Tile, look: Look): Finish {
  if (tile.height === 1) return 'chequered';
  if (look.capabilities.unicode) return look.hasHalfBlocks ? 'halves' : 'ruled';
  return look.colours === 'palette' ? 'chequered' : 'spaced';
}

/** Where in a tile its glyph stands. */
export function glyphOffset({ width, height }: Tile): { x: number; y: number } {
  return { x: Math.floor((width - 1) / 2), y: Math.floor(height / 2) };
}
