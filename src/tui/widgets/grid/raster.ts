import { clamp } from '../../../game/geometry.js';
import { rgbOf } from '../../look/palettes.js';
import type { Bitmap } from '../../terminal/placements.js';
/** From 0 to 1 across the square in the middle of a picture. */
export type Spot = readonly [x: number, y: number];

/** How far a spot lies outside a shape. Inside it, the distance is negative. */
export type Shape = (x: number, y: number) => number;

export function disc([centreX, centreY]: Spot, radius: number): Shape {
  return (x, y) => Math.sqrt((x - centreX) ** 2 + (y - centreY) ** 2) - radius;
}

/** Lines through the spots of each path, with round ends. */
export function stroke(paths: readonly (readonly Spot[])[], thickness: number): Shape {
  const segments = paths.flatMap((path) => path.slice(1).map((end, nth) => ({ start: path[nth], end })));
  return (x, y) => {
    let nearest = Infinity;
    for (const { start, end } of segments) {
      const runX = end[0] - start[0];
      const runY = end[1] - start[1];
      const along = clamp(((x - start[0]) * runX + (y - start[1]) * runY) / (runX ** 2 + runY ** 2), 0, 1);
      nearest = Math.min(nearest, (x - start[0] - along * runX) ** 2 + (y - start[1] - along * runY) ** 2);
    }
    return Math.sqrt(nearest) - thickness / 2;
  };
}

/** The corners go clockwise, and none points inwards. */
export function polygon(...corners: readonly Spot[]): Shape {
  const sides = corners.map(([startX, startY], nth): Shape => {
    const [endX, endY] = corners[(nth + 1) % corners.length];
    const length = Math.hypot(endX - startX, endY - startY);
    return (x, y) => ((x - startX) * (endY - startY) - (y - startY) * (endX - startX)) / length;
  });
  return (x, y) => sides.reduce((furthest, side) => Math.max(furthest, side(x, y)), -Infinity);
}

/** Spots along an ellipse. Angles are in degrees, clockwise from the right. */
export function arc([x, y]: Spot, [radiusX, radiusY]: Spot, from: number, to: number): Spot[] {
  const steps = Math.ceil(Math.abs(to - from) / 25);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / steps) * Math.PI) / 180;
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  });
}

/** A transparent picture to paint on. */
export class Raster implements Bitmap {
  readonly pixels: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint8Array(4 * width * height);
  }

  /** Its edge is smoothed over one pixel. */
  fill(shape: Shape, colour: number): void {
    const { width, height } = this;
    const side = Math.min(width, height);
    this.cover(colour, (x, y) => {
      const distance = shape((x + 0.5 - (width - side) / 2) / side, (y + 0.5 - (height - side) / 2) / side);
      return clamp(0.5 - distance * side, 0, 1);
    });
  }

  /** Lays one of the 256 colours over each pixel, as thickly as `opacityAt` says, from 0 to 1. */
  cover(colour: number, opacityAt: (x: number, y: number) => number): void {
    const { pixels, width, height } = this;
    const channels = rgbOf(colour);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const over = opacityAt(pixel % width, Math.floor(pixel / width));
      if (over === 0) continue;
      const under = (pixels[4 * pixel + 3] / 255) * (1 - over);
      for (let channel = 0; channel < 3; channel++) {
        const index = 4 * pixel + channel;
        pixels[index] = Math.round((channels[channel] * over + pixels[index] * under) / (over + under));
      }
      pixels[4 * pixel + 3] = Math.round(255 * (over + under));
    }
  }
}
