import { deflateSync } from 'node:zlib';
import type { Size } from '../../game/geometry.js';
import type { Point } from './input-events.js';

/** The protocol's limit on the data in one command. */
const CHUNK_LENGTH = 4096;
/** Beyond this many, the terminal is told to drop the images that are not on screen. */
const MOST_IMAGES = 128;

/** An image, drawn only when the terminal does not have it yet. */
export interface Picture {
  /** Equal names mean equal images. */
  readonly name: string;
  /** The characters that it covers. */
  readonly characters: Size;
  /** It lies over the pictures that are not overlays. */
  readonly isOverlay?: boolean;
  draw(): Bitmap;
}

/** Four bytes a pixel: red, green, blue and opacity. */
export interface Bitmap extends Size {
  readonly pixels: Uint8Array;
}

export interface Placement extends Point {
  readonly picture: Picture;
}

/** `q=2` asks for no reply. */
function command(keys: string, data = ''): string {
  return `\x1b_G${keys},q=2${data && `;${data}`}\x1b\\`;
}

/** What the terminal holds and shows, by the kitty graphics protocol. Writing text never erases an image there. */
export class Placements {
  private readonly imageIds = new Map<string, number>();
  private nextImageId = 1;
  /** The name of the picture at each placement id. */
  private shown = new Map<number, string>();

  /** What to write so that just these pictures show. */
  frameOf(placements: readonly Placement[]): string {
    const wanted = new Map(placements.map((placement) => [idOf(placement), placement]));
    let frame = '';
    for (const [id, name] of this.shown) {
      if (wanted.get(id)?.picture.name !== name)
        frame += command(`a=d,d=i,i=${this.imageIds.get(name)},p=${id}`);
    }
    for (const [id, placement] of wanted) {
      if (this.shown.get(id) !== placement.picture.name) frame += this.place(placement, id);
    }
    this.shown = new Map(Array.from(wanted, ([id, { picture }]) => [id, picture.name]));
    return this.imageIds.size > MOST_IMAGES ? frame + this.free(new Set(this.shown.values())) : frame;
  }

  /** What to write so that the terminal holds nothing of ours. */
  clear(): string {
    this.shown = new Map();
    return this.free(new Set());
  }

  /** Images lie over the text, which shows through them. Under it, Konsole hides them and kitty 0.26 garbles colours. */
  private place({ x, y, picture }: Placement, id: number): string {
    const { name, characters, isOverlay } = picture;
    const sent = this.imageIds.has(name) ? '' : this.send(picture);
    const keys = `a=p,i=${this.imageIds.get(name)},p=${id},c=${characters.width},r=${characters.height},z=${isOverlay ? 1 : 0},C=1`;
    return `${sent}\x1b[${y + 1};${x + 1}H${command(keys)}`;
  }

  private send(picture: Picture): string {
    const id = this.nextImageId++;
    this.imageIds.set(picture.name, id);
    const { width, height, pixels } = picture.draw();
    const data = deflateSync(pixels).toString('base64');
    let commands = '';
    for (let start = 0; start < data.length; start += CHUNK_LENGTH) {
      const heading = start === 0 ? `a=t,i=${id},f=32,o=z,s=${width},v=${height},` : '';
      const hasMore = start + CHUNK_LENGTH < data.length;
      commands += command(`${heading}m=${Number(hasMore)}`, data.slice(start, start + CHUNK_LENGTH));
    }
    return commands;
  }

  private free(kept: ReadonlySet<string>): string {
    let commands = '';
    for (const [name, id] of this.imageIds) {
      if (kept.has(name)) continue;
      commands += command(`a=d,d=I,i=${id}`);
      this.imageIds.delete(name);
    }
    return commands;
  }
}

const MOST_COLUMNS = 4096;

function idOf({ x, y, picture }: Placement): number {
  return 2 * (y * MOST_COLUMNS + x) + (picture.isOverlay ? 2 : 1);
}
