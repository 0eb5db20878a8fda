import type { Canvas, Style } from '../../terminal/canvas.js';
import type { Point } from '../../terminal/input-events.js';

/** What a tile shows. */
export interface Face {
  /** A glyph, or a figure that fits the tile. */
  readonly text: string;
  readonly style: Style;
  /** It lies flat, where other tiles stand out of the board. */
  readonly isOpen?: boolean;
  /** It shows what a loss has uncovered. */
  readonly showsMine?: boolean;
  /** The cursor is on a cell that keeps its own colour. */
  readonly isRimmed?: boolean;
}

/** Lines run between tiles, and not round the board. */
export interface Neighbours {
  readonly below: boolean;
  readonly right: boolean;
}

/** Paints faces at one size. */
export interface TilePainter {
  /** Every other tile is to have its second shade, since nothing else parts them. */
  readonly isChequered?: boolean;
  paint(canvas: Canvas, at: Point, face: Face, neighbours: Neighbours): void;
}
