import type { Size } from '../../../game/geometry.js';
import type { Look } from '../../look/look.js';
import { BLACK, WHITE } from '../../look/palettes.js';
import { clothOn } from '../../look/theme.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Point } from '../../terminal/input-events.js';
import type { Picture } from '../../terminal/placements.js';
import type { TileArt } from './tile-art.js';
import { drawCursor, drawTile, isDrawn } from './tile-art.js';
import type { Face, TilePainter } from './tile-painter.js';
import type { Tile } from './tiles.js';
import { putText } from './tiles.js';

const BARE: TileArt = { text: '', ink: BLACK, cloth: BLACK };
const SHINE = { classic: 0.95, usual: 0.45, dimmed: 0.1 };

/** Tiles as pictures over coloured characters, so that a change of colour needs no new image. */
export class PictureTiles implements TilePainter {
  private readonly pixels: Size;

  constructor(
    private readonly tile: Tile,
    private readonly look: Look,
    character: Size,
  ) {
    this.pixels = { width: tile.width * character.width, height: tile.height * character.height };
  }

  paint(canvas: Canvas, at: Point, face: Face): void {
    const { tile, look } = this;
    const { text, style } = face;
    for (let y = 0; y < tile.height; y++)
      canvas.put(at.x, at.y + y, ' '.repeat(tile.width), { bg: style.bg });
    const shown = text === look.glyphs.cells.covered ? '' : text.trim();
    if (!isDrawn(shown)) putText(canvas, at, tile, shown, style);
    const picture = this.pictureOf(this.artOf({ ...face, text: shown }));
    canvas.show(at, face.isRimmed ? [picture, this.cursor] : [picture]);
  }

  /** A tile that is written on lies flat, since a bevel would lie over its text. */
  private artOf({ text, style, isOpen, showsMine }: Face): TileArt {
    const { theme, themeName } = this.look;
    if (!isDrawn(text)) return BARE;
    const lit = themeName === 'classic' ? SHINE.classic : SHINE.usual;
    const raised = style === theme.dimmed ? SHINE.dimmed : lit;
    const shine = isOpen || showsMine ? undefined : raised;
    return text === ''
      ? { ...BARE, shine }
      : { text, ink: style.fg ?? BLACK, cloth: clothOn(style, theme) ?? BLACK, shine };
  }

  private pictureOf(art: TileArt): Picture {
    const { pixels, tile } = this;
    return {
      name: [pixels.width, pixels.height, art.text, art.ink, art.cloth, art.shine].join(),
      characters: tile,
      draw: () => drawTile(pixels, art),
    };
  }

  private get cursor(): Picture {
    const colour = this.look.theme.cursor.bg ?? WHITE;
    return {
      name: [this.pixels.width, this.pixels.height, 'cursor', colour].join(),
      characters: this.tile,
      isOverlay: true,
      draw: () => drawCursor(this.pixels, colour),
    };
  }
}
