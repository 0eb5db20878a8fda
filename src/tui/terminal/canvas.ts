import type { Line } from 'blessed/lib/widgets/screen.js';
import type { Point } from './input-events.js';
import type { Picture, Placement } from './placements.js';

/** Colours are palette indices, since blessed maps hex values to the wrong ones. None means the terminal's own. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

export interface Span {
  readonly text: string;
  readonly style?: Style;
  readonly onClick?: () => void;
  /** It is never broken across lines, and keeps its spaces. */
  readonly isWhole?: boolean;
}

export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Hotspot extends Rectangle {
  readonly onClick: () => void;
}

/** The pictures that start at each place of a canvas. */
export type Pictures = Map<string, readonly Placement[]>;

export const DOTS = '...';
const DEFAULT_COLOUR = 0x1ff;
/** Latin, Greek, Cyrillic and the game's own symbols. Anything else may be a control code, or not one column wide. */
const NOT_ONE_COLUMN = /[^ -~\u00a1-\u00ac\u00ae-\u02ff\u0370-\u0482\u2026\u2192\u221a\u2500-\u25fc\u263c]/gu;

/** Chinese, Japanese and Korean letters, as in players' names. They take two columns in every terminal. */
const TWO_COLUMNS = /[\u3041-\u3096\u30a1-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3]/g;
/** This marks a wide letter's second cell. The cell holds the letter too, so that blessed redraws both together. */
const SECOND_COLUMN = '\uffff';

/** Writes one widget's cells straight into blessed's screen: far cheaper than tags, and text stays text. */
export class Canvas {
  constructor(
    private readonly lines: readonly Line[],
    private readonly area: Rectangle,
    private readonly pictures: Pictures = new Map(),
    readonly hotspots: Hotspot[] = [],
  ) {}

  get width(): number {
    return this.area.width;
  }

  get height(): number {
    return this.area.height;
  }

  clear(style?: Style, top = 0, rows: number = this.height): void {
    const blank = ' '.repeat(Math.max(0, this.width));
    for (let y = top; y < top + rows; y++) this.put(0, y, blank, style);
  }

  /** A part of this canvas, with coordinates of its own. */
  part({ x, y, width, height }: Rectangle): Canvas {
    return new Canvas(
      this.lines,
      { x: this.area.x + x, y: this.area.y + y, width, height },
      this.pictures,
      this.hotspots,
    );
  }

  /** Writes the game's own glyphs, which are known to be one column wide. What falls outside the widget is cut off. */
  put(x: number, y: number, text: string, style: Style = {}): void {
    const line = y >= 0 && y < this.height ? this.lines[this.area.y + y] : undefined;
    if (!line) return;
    const splitsALetter = x > 0 && text !== '' && line[this.area.x + x]?.[1].startsWith(SECOND_COLUMN);
    if (splitsALetter) this.put(x - 1, y, ' ', style);
    const attributes = attributesOf(style);
    for (let offset = Math.max(0, -x); offset < text.length && x + offset < this.width; offset++) {
      const cell = line[this.area.x + x + offset];
      const glyph = text[offset] === SECOND_COLUMN ? SECOND_COLUMN + text[offset - 1] : text[offset];
      if (!cell || (cell[0] === attributes && cell[1] === glyph)) continue;
      cell[0] = attributes;
      cell[1] = glyph;
      line.dirty = true;
    }
  }

  /** Puts pictures over the text, in place of any that start there. */
  show({ x, y }: Point, pictures: readonly Picture[]): void {
    const corner = { x: this.area.x + x, y: this.area.y + y };
    this.pictures.set(
      `${x} ${y}`,
      pictures.map((picture) => ({ ...corner, picture })),
    );
  }

  /** Text that does not fit ends in dots. */
  write(x: number, y: number, spans: readonly Span[]): void {
    let left = x;
    for (const { text, style, onClick } of spans) {
      const safe = text.replace(NOT_ONE_COLUMN, inCells);
      this.put(left, y, safe, style);
      const isCut = safe.trim() !== '' && left + safe.trimEnd().length > this.width;
      if (isCut && this.width > DOTS.length) this.put(this.width - DOTS.length, y, DOTS, style);
      const width = Math.min(safe.length, this.width - left);
      if (onClick && y < this.height)
        this.hotspots.push({ x: this.area.x + left, y: this.area.y + y, width, height: 1, onClick });
      left += safe.length;
    }
  }

  writeCentred(y: number, spans: readonly Span[]): void {
    this.write(Math.max(0, Math.floor((this.width - widthOf(spans)) / 2)), y, spans);
  }

  writeRight(y: number, spans: readonly Span[]): void {
    this.write(Math.max(0, this.width - widthOf(spans)), y, spans);
  }
}

function inCells(character: string): string {
  return character.match(TWO_COLUMNS) ? character + SECOND_COLUMN : '?';
}

/** Strips the second cells of wide letters from blessed's output, since a terminal moves over them by itself. */
export function withoutSecondColumns(frame: string): string {
  return frame.replace(/\uffff./g, '');
}

export function widthOf(spans: readonly Span[]): number {
  return spans.reduce((width, { text }) => width + text.replace(TWO_COLUMNS, '  ').length, 0);
}

export function contains(area: Rectangle, { x, y }: Point): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

function attributesOf({ fg = DEFAULT_COLOUR, bg = DEFAULT_COLOUR, bold, underline, inverse }: Style): number {
  const flags = (bold ? 1 : 0) | (underline ? 2 : 0) | (inverse ? 8 : 0);
  return (flags << 18) | (fg << 9) | bg;
}
