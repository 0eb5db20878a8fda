import type { Look } from '../../look/look.js';
import { darker } from '../../look/palettes.js';
import { clothOn } from '../../look/theme.js';
import type { Canvas, Style } from '../../terminal/canvas.js';
import type { Point } from '../../terminal/input-events.js';
import type { Drawing } from './drawings.js';
import { drawingOf } from './drawings.js';
import type { Face, TilePainter } from './tile-painter.js';
import type { Tile } from './tiles.js';
import { glyphOffset, putText } from './tiles.js';

/** Only lower blocks are used, with their colours swapped where needed: the upper ones leave a seam in xterm. */
const LOWER_HALF = '▄';
/** It leaves a thinner edge above it than the half block does. */
const BELOW_EDGE = '▅';
const RIGHT_LINE = '▕';

/** What half of a character shows. `#`, `o` and `.` are as in a `Drawing`. */
type Pixel = string;
const EDGE = '_';
const GROUND = ' ';

/**
 * Tiles like the keys of a keyboard: a face with the glyph in its middle, over a darker edge. Which
 * characters are used never depends on a colour.
 */
export class RaisedTiles implements TilePainter {
  constructor(
    private readonly tile: Tile,
    private readonly look: Look,
    private readonly ground: number | undefined,
  ) {}

  paint(canvas: Canvas, at: Point, face: Face): void {
    const drawing = drawingOf(face.text, this.tile);
    if (this.tile.height === 1) this.paintOneRow(canvas, at, face);
    else this.paintPixels(canvas, at, face, drawing);
    if (!drawing) this.paintGlyph(canvas, at, face);
  }

  /** There is no room for a gap, so an underline and a line at the right make the edge. */
  private paintOneRow(canvas: Canvas, { x, y }: Point, face: Face): void {
    const { style } = face;
    const { width } = this.tile;
    const isFlat = style === this.look.theme.cursor || (face.isOpen && !face.isRimmed);
    if (isFlat) canvas.put(x, y, ' '.repeat(width), style);
    else
      canvas.put(x, y, RIGHT_LINE.padStart(width), { fg: this.edgeOf(face), bg: style.bg, underline: true });
  }

  private paintPixels(canvas: Canvas, at: Point, face: Face, drawing: Drawing = []): void {
    const { width, height } = this.tile;
    const colours: Record<Pixel, number | undefined> = {
      [GROUND]: this.ground,
      [EDGE]: this.edgeOf(face),
      '.': face.style.bg,
      '#': face.style.fg,
      o: clothOn(face.style, this.look.theme),
    };
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width - 1; x++) {
        const upper = this.pixelAt(x, 2 * y, drawing);
        const lower = this.pixelAt(x, 2 * y + 1, drawing);
        const block = upper === EDGE ? BELOW_EDGE : LOWER_HALF;
        if (upper === lower) canvas.put(at.x + x, at.y + y, ' ', { bg: colours[upper] });
        else canvas.put(at.x + x, at.y + y, block, twoTone(colours[upper], colours[lower]));
      }
    }
  }

  /** A tile of three rows has its gap above it, which puts the middle of its face on a row of text. */
  private pixelAt(x: number, y: number, drawing: Drawing): Pixel {
    const { width, height } = this.tile;
    const top = height % 2;
    const edge = top + 2 * height - 2;
    const ink = drawing[y - 1]?.[x - (width - 1 - drawing[0].length) / 2];
    if (ink && ink !== '.') return ink;
    if (y === edge) return EDGE;
    return y < top || y > edge ? GROUND : '.';
  }

  private paintGlyph(canvas: Canvas, at: Point, face: Face): void {
    const { tile } = this;
    const { text, style, isRimmed } = face;
    const { covered, flag, mine, exploded } = this.look.glyphs.cells;
    // Under the cursor, only its dot tells a covered cell from a blank.
    if (text === ' ' || (text === covered && style !== this.look.theme.cursor)) return;
    if (text === flag) {
      const y = at.y + glyphOffset(tile).y;
      canvas.put(at.x, y, RIGHT_LINE, style);
      canvas.put(at.x + 1, y, LOWER_HALF, twoTone(clothOn(style, this.look.theme), style.bg));
      return;
    }
    const blast = tile.width > 2 ? `>${mine}<` : mine;
    const shown = text === exploded ? blast : text;
    putText(canvas, at, tile, shown, isRimmed && tile.height === 1 ? { ...style, underline: true } : style);
  }

  private edgeOf({ style: { bg }, isOpen, isRimmed }: Face): number | undefined {
    const { theme, colours } = this.look;
    if (isRimmed) return theme.cursor.bg;
    if (isOpen && this.tile.height > 2) return bg;
    if (colours !== 'palette') return this.tile.height === 1 ? this.ground : bg;
    if (bg === theme.numbers[0].bg) return theme.secondShades.get(theme.numbers[0])?.bg;
    return bg === undefined ? bg : darker(bg);
  }
}

/** The style of a lower block. A colour that is left out is the terminal's background. */
export function twoTone(upper: number | undefined, lower: number | undefined): Style {
  return lower === undefined ? { fg: upper, inverse: true } : { fg: lower, bg: upper };
}
