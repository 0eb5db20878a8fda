import type { Size } from '../../../game/geometry.js';
import type { Look } from '../../look/look.js';
import type { Painting } from '../../terminal/element.js';
import { characterPainter } from '../../widgets/grid/painters.js';
import { TILES, type Tile } from '../../widgets/grid/tiles.js';

const NAME = 'MINESWEEPER';
const FLAGGED_LETTERS = 4;

/** The largest tile at which the name fits. On one row it would not look like tiles. */
export function logoTile({ width, height }: Size): Tile | undefined {
  return TILES.findLast(
    (tile) => tile.height > 1 && tile.height <= height && tile.width * NAME.length <= width,
  );
}

/** The game's name as a row of tiles, which also shows what the theme looks like. */
export function logo(top: number, tile: Tile, look: Look): Painting {
  return {
    place: { top, left: 'center', width: tile.width * NAME.length, height: tile.height },
    paint: (canvas) => {
      const painter = characterPainter(tile, look);
      const { lost, question } = look.theme;
      for (const [index, text] of [...NAME].entries()) {
        const face = { text, style: index < FLAGGED_LETTERS ? lost : question };
        painter.paint(canvas, { x: index * tile.width, y: 0 }, face, {
          below: false,
          right: index < NAME.length - 1,
        });
      }
    },
  };
}
