import type { Look } from '../../look/look.js';
import { FlatTiles } from './flat-tiles.js';
import { PictureTiles } from './picture-tiles.js';
import { RaisedTiles } from './raised-tiles.js';
import type { TilePainter } from './tile-painter.js';
import type { Tile } from './tiles.js';
export function boardPainter(tile: Tile, look: Look): TilePainter {
  const { characterSize } = look.capabilities;
  return characterSize
    ? new PictureTiles(tile, look, characterSize)
    : characterPainter(tile, look, look.theme.ground.bg);
}

/** `ground` is the colour between tiles. Without one, the terminal's own shows there. */
export function characterPainter(tile: Tile, look: Look, ground?: number): TilePainter {
  return look.hasHalfBlocks ? new RaisedTiles(tile, look, ground) : new FlatTiles(tile, look);
}
