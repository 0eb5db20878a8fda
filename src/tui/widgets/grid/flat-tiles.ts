import type { Look } from '../../look/look.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Point } from '../../terminal/input-events.js';
import type { Face, Neighbours, TilePainter } from './tile-painter.js';
import type { Tile } from './tiles.js';
import { putText } from './tiles.js';

const COLOURLESS_COVER = '░';

/**
 * Tiles for terminals without Unicode or without colour. They are told apart by two shades like a chessboard,
 * by a gap, or by lines in that gap.
 */
export class FlatTiles implements TilePainter {
  readonly isChequered: boolean;
  private readonly isRuled: boolean;

  constructor(
    private readonly tile: Tile,
    private readonly look: Look,
  ) {
    this.isChequered = tile.height === 1 || look.colours === 'palette';
    this.isRuled = !this.isChequered && look.capabilities.unicode;
  }

  paint(canvas: Canvas, at: Point, { text, style, isRimmed }: Face, neighbours: Neighbours): void {
    const { tile, look } = this;
    const gap = this.isChequered ? 0 : 1;
    const isShaded = this.isRuled && text === look.glyphs.cells.covered;
    const filling = (isShaded ? COLOURLESS_COVER : ' ').repeat(tile.width - gap);
    const fillStyle = tile.height > 1 ? { ...style, underline: false } : style;
    for (let y = 0; y < tile.height - gap; y++) canvas.put(at.x, at.y + y, filling, fillStyle);
    if (this.isRuled) this.paintRules(canvas, at, neighbours);
    if (!isShaded) putText(canvas, at, tile, text, isRimmed ? { ...style, underline: true } : style);
  }

  private paintRules(canvas: Canvas, at: Point, { below, right }: Neighbours): void {
    const { width, height } = this.tile;
    if (below) canvas.put(at.x, at.y + height - 1, '─'.repeat(width - 1) + (right ? '┼' : ''));
    for (let y = 0; right && y < height - 1; y++) canvas.put(at.x + width - 1, at.y + y, '│');
  }
}
