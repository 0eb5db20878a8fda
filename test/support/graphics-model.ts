// What a terminal that speaks the kitty graphics protocol holds and shows, by its specification.
import { inflateSync } from 'node:zlib';
import { drawTile } from '../../src/tui/widgets/grid/tile-art.js';

const ESC = '\x1b';
const CODES = new RegExp(
  `(?:${ESC}\\[(\\d+);(\\d+)H)?${ESC}_G([^;${ESC}]*);?([^${ESC}]*)${ESC}\\\\|${ESC}\\[(>q|16t)`,
  'g',
);
const GLYPHS = { '⚑': 'F', '●': '*', '☼': '!', '×': 'X', '√': '+', '?': '?', '': '' };
const opacityOf = (pixels) => Buffer.from(pixels.filter((_, index) => index % 4 === 3)).toString('latin1');
const cellsBySize = new Map();

/** The cell that each known picture of this size stands for, by its shape. */
function cellsOfSize(width, height) {
  const key = `${width} ${height}`;
  if (!cellsBySize.has(key)) {
    const shapes = [...Object.keys(GLYPHS), ...'12345678'].flatMap((text) =>
      [undefined, 0.1, 0.45, 0.95].map((shine) => [
        opacityOf(drawTile({ width, height }, { text, ink: 16, cloth: 16, shine }).pixels),
        (GLYPHS[text] ?? text) || (shine ? '.' : ' '),
      ]),
    );
    cellsBySize.set(key, new Map(shapes));
  }
  return cellsBySize.get(key);
}

/** Clearing the screen removes nothing here, so the game has to delete each image itself. */
export class GraphicsModel {
  images = new Map();
  placements = new Map();
  /** Commands that a terminal would have refused. */
  faults = [];
  #arriving = undefined;

  constructor({ name = 'kitty(0.26.5)', takesGraphics = true, character = { width: 6, height: 12 } } = {}) {
    Object.assign(this, { name, takesGraphics, character });
  }

  /** Returns the output without the codes that it has dealt with. */
  take(output, answer) {
    return output.replace(CODES, (_, row, col, keys, data, question) => {
      if (question === '>q') answer(`${ESC}P>|${this.name}${ESC}\\`);
      else if (question) answer(`${ESC}[6;${this.character.height};${this.character.width}t`);
      else
        this.#obey(
          Object.fromEntries(keys.split(',').map((key) => key.split('='))),
          data,
          { x: col - 1, y: row - 1 },
          answer,
        );
      return row ? `${ESC}[${row};${col}H` : '';
    });
  }

  /** The tiles, without the cursor that lies over one. */
  get tiles() {
    return [...this.placements.values()].filter(({ z }) => z === 0);
  }

  /** In the ASCII glyphs, or `#` for a picture that is no plain cell. */
  cellAt({ x, y }) {
    const here = this.tiles.filter((tile) => tile.x === x && tile.y === y);
    if (here.length !== 1) throw new Error(`There are ${here.length} pictures at ${x},${y}.`);
    const { width, height, opacity } = this.images.get(here[0].image);
    return cellsOfSize(width, height).get(opacity) ?? '#';
  }

  #obey(keys, data, cursor, answer) {
    const { a: action, i: image, p: placement } = keys;
    if (action === 'q' && this.takesGraphics) answer(`${ESC}_Gi=${image};OK${ESC}\\`);
    if (action === 'q') return;
    if (keys.q !== '2') this.faults.push(`a reply is due for ${JSON.stringify(keys)}`);
    if (action === 't' || action === undefined) this.#receive(keys, data);
    else if (!this.images.has(image)) this.faults.push(`there is no image ${image}`);
    else if (action === 'p')
      this.placements.set(`${image} ${placement}`, { image, ...cursor, z: Number(keys.z) });
    else if (keys.d === 'i') this.placements.delete(`${image} ${placement}`);
    else this.#free(image);
  }

  #receive(keys, data) {
    if (data.length > 4096) this.faults.push('a chunk is too long');
    this.#arriving = { ...this.#arriving, ...keys, data: (this.#arriving?.data ?? '') + data };
    if (keys.m === '1') return;
    const { i: image, s: width, v: height } = this.#arriving;
    const pixels = inflateSync(Buffer.from(this.#arriving.data, 'base64'));
    if (pixels.length !== 4 * width * height) this.faults.push(`image ${image} has the wrong size`);
    this.images.set(image, { width: Number(width), height: Number(height), opacity: opacityOf(pixels) });
    this.#arriving = undefined;
  }

  #free(image) {
    this.images.delete(image);
    for (const [key, placed] of this.placements) if (placed.image === image) this.placements.delete(key);
  }
}
