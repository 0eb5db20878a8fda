import type { Size } from '../../../game/geometry.js';
import { BLACK, WHITE } from '../../look/palettes.js';
import type { Shape, Spot } from './raster.js';
import { arc, disc, polygon, Raster, stroke } from './raster.js';

// The pictures of tiles. They are mostly transparent, and the characters under them give each tile its colour.

const GLYPH_THICKNESS = 0.135;
const GLYPH_PITCH = 0.52;
const ROOM_IN_GLYPHS = 1.45;
const BEVEL_SHARE = 1 / 9;
const SPARK = 226;

/** "x y, x y" */
function line(spots: string): Spot[] {
  return spots.split(', ').map((spot) => [Number(spot.split(' ')[0]), Number(spot.split(' ')[1])]);
}

const STROKES: Readonly<Record<string, (() => Spot[][]) | undefined>> = {
  0: () => [arc([0.5, 0.5], [0.165, 0.25], 0, 360)],
  1: () => [line('.37 .35, .52 .25, .52 .75'), line('.36 .75, .67 .75')],
  2: () => [[...arc([0.5, 0.39], [0.16, 0.14], 195, 395), ...line('.34 .75, .67 .75')]],
  3: () => [arc([0.49, 0.37], [0.15, 0.12], 205, 450), arc([0.49, 0.62], [0.17, 0.13], 270, 515)],
  4: () => [line('.59 .75, .59 .25, .3 .61, .7 .61')],
  5: () => [[...line('.65 .25, .38 .25'), ...arc([0.49, 0.595], [0.175, 0.155], 225, 505)]],
  6: () => [arc([0.5, 0.6], [0.165, 0.15], 0, 360), arc([0.59, 0.58], [0.255, 0.33], 180, 278)],
  7: () => [line('.33 .25, .67 .25, .45 .75')],
  8: () => [arc([0.5, 0.365], [0.14, 0.115], 0, 360), arc([0.5, 0.615], [0.165, 0.135], 0, 360)],
  9: () => [arc([0.5, 0.4], [0.165, 0.15], 0, 360), arc([0.41, 0.42], [0.255, 0.33], 0, 98)],
  '%': () => [line('.65 .3, .35 .7'), line('.36 .33, .36 .34'), line('.64 .66, .64 .67')],
  '<': () => [line('.65 .33, .35 .5, .65 .67')],
  '→': () => [line('.3 .5, .68 .5'), line('.53 .36, .68 .5, .53 .64')],
  '?': () => [[...arc([0.5, 0.37], [0.15, 0.12], 195, 420), [0.5, 0.56]], line('.5 .75, .5 .751')],
  '√': () => [line('.27 .52, .43 .7, .73 .3')],
  x: () => [line('.37 .37, .63 .67'), line('.63 .37, .37 .67')],
  y: () => [line('.36 .33, .5 .59'), line('.64 .33, .43 .74')],
  z: () => [line('.37 .36, .63 .36, .37 .67, .63 .67')],
};

/** All that sets one tile's picture apart from another's of its size. */
export interface TileArt {
  readonly text: string;
  readonly ink: number;
  readonly cloth: number;
  /** How bright the light on its bevel is, from 0 to 1. A tile without one lies flat. */
  readonly shine?: number;
}

const SPRITES: Readonly<Record<string, ((raster: Raster, art: TileArt) => void) | undefined>> = {
  '⚑': (raster, { ink, cloth }) => {
    raster.fill(stroke([line('.58 .22, .58 .72')], 0.07), ink);
    raster.fill(polygon(...line('.46 .68, .7 .68, .8 .82, .3 .82')), ink);
    raster.fill(polygon(...line('.61 .14, .61 .58, .18 .36')), cloth);
  },
  '●': (raster, { ink }) => drawMine(raster, ink),
  '☼': (raster, { ink }) => {
    raster.fill(spikes(0.44, 0.1, 22.5), SPARK);
    drawMine(raster, ink);
  },
  '×': (raster, { ink, cloth }) => {
    drawMine(raster, ink);
    raster.fill(stroke([line('.2 .2, .8 .8'), line('.8 .2, .2 .8')], 0.11), cloth);
  },
};

/** Any other text is written as text, which shows through the picture. */
export function isDrawn(text: string): boolean {
  return text in SPRITES || [...text].every((glyph) => glyph in STROKES || glyph === ' ');
}

export function drawTile({ width, height }: Size, art: TileArt): Raster {
  const raster = new Raster(width, height);
  if (art.shine) drawBevel(raster, art.shine);
  else raster.cover(BLACK, (x, y) => (Math.min(x, y) < Math.max(1, bevelOf(raster) / 3) ? 0.33 : 0));
  const sprite = SPRITES[art.text];
  if (sprite) sprite(raster, art);
  else if (art.text !== '') raster.fill(lettering([...art.text]), art.ink);
  return raster;
}

/** Several glyphs shrink to stand side by side. */
function lettering(glyphs: readonly string[]): Shape {
  const scale = Math.min(1, ROOM_IN_GLYPHS / glyphs.length);
  const paths = glyphs.flatMap((glyph, nth) => {
    const shift = (nth - (glyphs.length - 1) / 2) * GLYPH_PITCH;
    const placed = ([x, y]: Spot): Spot => [
      0.5 + (x - 0.5 + shift) * scale,
      0.5 + (y - 0.5) * Math.sqrt(scale),
    ];
    return (STROKES[glyph]?.() ?? []).map((path) => path.map(placed));
  });
  return stroke(paths, GLYPH_THICKNESS * scale);
}

/** A ring with a dark line inside it, which shows on a tile of any colour. */
export function drawCursor({ width, height }: Size, colour: number): Raster {
  const raster = new Raster(width, height);
  const depthAt = (x: number, y: number): number => Math.min(x, y, width - 1 - x, height - 1 - y);
  const ring = bevelOf(raster);
  raster.cover(BLACK, (x, y) => (depthAt(x, y) === ring ? 0.6 : 0));
  raster.cover(colour, (x, y) => (depthAt(x, y) < ring ? 1 : 0.2));
  return raster;
}

/** It is a whole number of pixels, so that the edges are sharp. */
function bevelOf({ width, height }: Size): number {
  return Math.max(1, Math.round(Math.min(width, height) * BEVEL_SHARE));
}

function drawBevel(raster: Raster, shine: number): void {
  const bevel = bevelOf(raster);
  const fromLight = (x: number, y: number): number => Math.min(x, y);
  const fromShade = (x: number, y: number): number => Math.min(raster.width - 1 - x, raster.height - 1 - y);
  raster.cover(WHITE, (x, y) => (fromLight(x, y) < Math.min(bevel, fromShade(x, y)) ? shine : 0));
  raster.cover(BLACK, (x, y) => (fromShade(x, y) < Math.min(bevel, fromLight(x, y)) ? 0.38 : 0));
}

function drawMine(raster: Raster, ink: number): void {
  raster.fill(spikes(0.34, 0.08, 0), ink);
  raster.fill(disc([0.5, 0.5], 0.26), ink);
  raster.fill(disc([0.42, 0.42], 0.065), ink === BLACK ? WHITE : BLACK);
}

/** Eight of them, from the middle. */
function spikes(length: number, thickness: number, turn: number): Shape {
  const tipAt = (angle: number): Spot => arc([0.5, 0.5], [length, length], angle, angle + 1)[0];
  return stroke(
    [0, 45, 90, 135].map((angle) => [tipAt(angle + turn), tipAt(angle + turn + 180)]),
    thickness,
  );
}
