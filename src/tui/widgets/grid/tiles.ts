import type { Size } from '../../../game/geometry.js';
import type { Canvas, Style } from '../../terminal/canvas.js';
import type { Point } from '../../terminal/input-events.js';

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

/** Where in a tile its glyph stands. */
export function glyphOffset({ width, height }: Tile): { x: number; y: number } {
  return { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) };
}

export function putText(canvas: Canvas, at: Point, tile: Tile, text: string, style: Style): void {
  const middle = glyphOffset(tile);
  canvas.put(at.x + Math.max(0, middle.x - Math.floor(text.length / 2)), at.y + middle.y, text, style);
}
