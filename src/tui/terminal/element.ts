import type { Widgets } from 'blessed';
import Box from 'blessed/lib/widgets/box.js';
import type Screen from 'blessed/lib/widgets/screen.js';
import type { Pictures } from './canvas.js';
import { Canvas, type Hotspot, type Rectangle } from './canvas.js';

export type Place = Pick<Widgets.BoxOptions, 'top' | 'bottom' | 'left' | 'width' | 'height'>;

/**
 * A blessed element that blessed places and diffs, and that paints its own cells. Its mouse events come
 * from our tokenizer: a listener for one of blessed's would switch on the wrong terminal modes.
 */
export abstract class Element extends Box {
  /** What could be clicked when it was last painted. */
  hotspots: readonly Hotspot[] = [];
  /** Like the characters, these stay until they are painted over or cleared. */
  readonly pictures: Pictures = new Map();
  /** Set by the screen when it has wiped what was painted. */
  isOnBlankScreen = true;
  private place: Place = {};

  constructor() {
    super({});
  }

  /** This string changes only when the element is to move or change its size. */
  get placement(): string {
    return JSON.stringify([this.uid, this.place]);
  }

  get area(): Rectangle {
    return {
      x: Number(this.aleft),
      y: Number(this.atop),
      width: Number(this.width),
      height: Number(this.height),
    };
  }

  moveTo(place: Place): void {
    const { top, bottom, left, width, height } = place;
    this.place = place;
    Object.assign(this.position, { top, bottom, left, width, height });
  }

  /** Replaces blessed's own rendering, which parses content for tags at many times the cost. */
  override render(): undefined {
    const canvas = new Canvas((this.screen as Screen).lines, this.area, this.pictures);
    this.prepare(canvas, this.isOnBlankScreen);
    this.isOnBlankScreen = false;
    this.paint(canvas);
    this.hotspots = canvas.hotspots;
  }

  /** There is no content for blessed to lay out, and the build leaves out the tables that it would need. */
  parseContent(): boolean {
    return false;
  }

  /** An element that remembers what it painted can do better than start afresh. */
  protected prepare(canvas: Canvas, isOnBlankScreen: boolean): void {
    if (!isOnBlankScreen) canvas.clear();
  }

  protected abstract paint(canvas: Canvas): void;
}

export function placeOf({ x, y, width, height }: Rectangle): Place {
  return { top: y, left: x, width, height };
}

/** Text with no state of its own, described afresh for each frame. */
export interface Painting {
  readonly place: Place;
  paint(canvas: Canvas): void;
}

export type Widget = Element | Painting;

/** The element that shows a painting. */
export class Pane extends Element {
  private painting: Painting | undefined;

  hang(painting: Painting): this {
    this.painting = painting;
    this.moveTo(painting.place);
    return this;
  }

  protected paint(canvas: Canvas): void {
    this.painting?.paint(canvas);
  }
}
