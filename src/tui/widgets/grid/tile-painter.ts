import type { Look } from '../../look/look.js';
import type { Canvas, Style } from '../../terminal/canvas.js';
import type { Point } from '../../terminal/input-events.js';
import { type Finish, finishOf, glyphOffset, type Tile } from './tiles.js';

/** What a tile shows. */
export interface Face {
  /** A glyph, or a figure that fits the tile. */
  readonly text: string;
  readonly style: Style;
  /** The cursor is on a cell that keeps its own colour. */
  readonly isRimmed?: boolean;
}

/** Lines run between tiles, and not round the board. */
export interface Neighbours {
  readonly above: boolean;
  readonly right: boolean;
}

const DRAWN_HEIGHT = 4;
/** Only the lower half block is used, with its colours swapped where needed: the upper one leaves a seam in xterm. */
const LOWER_HALF = '▄';
const COLOURLESS_COVER = '░';

/** Paints faces at one size. */
export class TilePainter {
  readonly finish: Finish;
  /** The glyph of a covered cell, where a plain tile can stand in for it. */
  private readonly cover: string | undefined;

  constructor(
    private readonly tile: Tile,
    private readonly look: Look,
  ) {
    this.finish = finishOf(tile, look);
    this.cover = look.capabilities.unicode ? look.glyphs.cells.covered : undefined;
  }

  paint(canvas: Canvas, at: Point, face: Face, neighbours: Neighbours): void {
    const { tile, finish } = this;
    const gap = finish === 'chequered' ? 0 : 1;
    const width = tile.width - gap;
    const isCover = face.text === this.cover;
    const filling = (isCover && finish === 'ruled' ? COLOURLESS_COVER : ' ').repeat(width);
    const fillStyle = tile.height > 1 ? { ...face.style, underline: false } : face.style;
    for (let y = gap; y < tile.height; y++) canvas.put(at.x, at.y + y, filling, fillStyle);

    if (finish === 'halves') {
      const rim = face.isRimmed ? this.look.theme.cursor : face.style;
      canvas.put(at.x, at.y, LOWER_HALF.repeat(width), { fg: rim.bg });
    }
    if (finish === 'ruled') this.paintRules(canvas, at, neighbours);
    if (!isCover || this.needsDot(face)) this.paintText(canvas, at, face);
  }

  /** A covered cell shows its dot only where nothing else tells it from a blank, or from the next cell. */
  private needsDot({ style }: Face): boolean {
    if (this.finish === 'ruled') return false;
    return (
      style === this.look.theme.cursor || (this.finish === 'chequered' && this.look.colours !== 'palette')
    );
  }

  private paintText(canvas: Canvas, at: Point, { text, style, isRimmed }: Face): void {
    const { tile, finish } = this;
    const drawing = tile.height >= DRAWN_HEIGHT && this.look.capabilities.unicode && drawingOf(text);
    const middle = glyphOffset(tile);
    if (drawing) {
      paintDrawing(canvas, { x: at.x + middle.x, y: at.y + 1 }, drawing, style);
      return;
    }
    const x = at.x + Math.max(0, middle.x - Math.floor(text.length / 2));
    canvas.put(
      x,
      at.y + middle.y,
      text,
      isRimmed && finish !== 'halves' ? { ...style, underline: true } : style,
    );
  }

  private paintRules(canvas: Canvas, at: Point, { above, right }: Neighbours): void {
    const { width, height } = this.tile;
    if (above) canvas.put(at.x, at.y, '─'.repeat(width - 1) + (right ? '┼' : ''));
    for (let y = 1; right && y < height; y++) canvas.put(at.x + width - 1, at.y + y, '│');
  }
}

/** Paints two pixels to a character, centred on the column of `top`. */
function paintDrawing(
  canvas: Canvas,
  top: Point,
  pixels: readonly string[],
  { fg, bg, inverse }: Style,
): void {
  const inkBelow: Style = { fg, bg, inverse };
  const inkAbove: Style = fg === undefined ? { inverse: !inverse } : { fg: bg, bg: fg };
  const width = pixels[0].length;
  for (let row = 0; row < pixels.length; row += 2) {
    for (let col = 0; col < width; col++) {
      const upper = pixels[row][col] === '#';
      const lower = pixels[row + 1]?.[col] === '#';
      const x = top.x + col - Math.floor(width / 2);
      canvas.put(x, top.y + row / 2, upper === lower ? ' ' : LOWER_HALF, upper ? inkAbove : inkBelow);
    }
  }
}

/** The largest tiles draw these glyphs five pixels tall. A space ends a row of pixels. */
const DRAWINGS: Readonly<Record<string, string | undefined>> = {
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# .#. .#.',
  8: '### #.# ### #.# ###',
  '?': '### ..# .## ... .#.',
  '►': '.#... .###. .#### .#... .#...',
  '●': '.###. #.### ##### ##### .###.',
  '☼': '#.#.# .###. ##.## .###. #.#.#',
  '×': '#...# .#.#. ..#.. .#.#. #...#',
  '√': '..... ....# ...#. #.#.. .#...',
  // These letters spell the name of the game.
  M: '#...# ##.## #.#.# #...# #...#',
  I: '### .#. .#. .#. ###',
  N: '#...# ##..# #.#.# #..## #...#',
  E: '##### #.... ####. #.... #####',
  S: '.#### #.... .###. ....# ####.',
  W: '#...# #...# #.#.# ##.## #...#',
  P: '####. #...# ####. #.... #....',
  R: '####. #...# ####. #..#. #...#',
};

/** A glyph's rows of pixels, with `#` for ink. Nothing if it has no drawing. */
export function drawingOf(glyph: string): string[] | undefined {
  return DRAWINGS[glyph]?.split(' ');
}
