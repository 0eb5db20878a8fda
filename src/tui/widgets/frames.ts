import type { Size } from '../../game/geometry.js';
import { clamp } from '../../game/geometry.js';
import type { Look } from '../look/look.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Place } from '../terminal/element.js';
import type { SpanLine } from './wrap-spans.js';

const BORDER = 2;
const MARGIN = 1;
const NARROWEST_COLUMN = 76;

/** Lines that belong together, under a title. */
export interface Group {
  readonly title: string;
  lines(width: number): readonly SpanLine[];
}

interface Frame {
  readonly title: string;
  readonly lines: readonly SpanLine[];
}

/** The frames of one column, from the top. */
type Column = readonly Frame[];

/** Draws a titled line round the canvas, and returns the inside. Without Unicode, blessed turns the line into `+-|`. */
export function paintFrame(canvas: Canvas, title: string, { theme }: Look, margin = MARGIN): Canvas {
  const { width, height } = canvas;
  const line = '─'.repeat(Math.max(0, width - BORDER));
  canvas.put(0, 0, `┌${line}┐`, theme.rule);
  canvas.put(0, height - 1, `└${line}┘`, theme.rule);
  for (let y = 1; y < height - 1; y++) {
    canvas.put(0, y, '│', theme.rule);
    canvas.put(width - 1, y, '│', theme.rule);
  }
  canvas.write(2, 0, [{ text: ` ${title} `, style: { ...theme.lit, bold: true } }]);
  return canvas.part({ x: 1 + margin, y: 1, width: width - BORDER - 2 * margin, height: height - BORDER });
}

/** Everything between the title and the footer. */
export const WHOLE_PAGE: Place = { top: 1, bottom: 1, left: 0, width: '100%' };

/** Groups in frames that share out a window. What does not fit goes on further pages. */
export class FramedPages {
  private page = 0;
  /** It starts high, so that keys typed before the first frame can turn pages. */
  private lastPage = Number.MAX_SAFE_INTEGER;

  readonly turn = (pages: number): void => {
    this.page = clamp(this.page + pages, 0, this.lastPage);
  };

  constructor(private readonly look: Look) {}

  static fitsOnePage(groups: readonly Group[], room: Size): boolean {
    return pagesOf(groups, room).length === 1;
  }

  /** If a line starts with the `>` of a menu, its page is the one shown. */
  paint(canvas: Canvas, groups: readonly Group[]): void {
    const pages = pagesOf(groups, canvas);
    this.lastPage = pages.length - 1;
    const chosen = pages.findIndex((page) => page.flat().some(({ lines }) => lines.some(isPointedAt)));
    if (chosen >= 0) this.page = chosen;
    this.turn(0);
    const columns = pages[this.page];
    const count = pages[0].length;
    for (const [nth, column] of columns.entries()) {
      const width = Math.floor(canvas.width / count);
      this.paintColumn(canvas.part({ x: nth * width, y: 0, width, height: canvas.height }), column);
    }
    if (pages.length === 1) return;
    const { theme, glyphs } = this.look;
    const arrow = this.page < this.lastPage ? glyphs.arrows.down : glyphs.arrows.up;
    const text = ` ${arrow} page ${this.page + 1} of ${pages.length} `;
    const onClick = (): void => this.turn(this.page < this.lastPage ? 1 : -this.page);
    canvas.write(canvas.width - text.length - 2, canvas.height - 1, [{ text, style: theme.lit, onClick }]);
  }

  private paintColumn(canvas: Canvas, column: Column): void {
    const spare = canvas.height - heightOf(column);
    const topOf = (nth: number): number =>
      heightOf(column.slice(0, nth)) + Math.floor((spare * nth) / column.length);
    for (const [nth, { title, lines }] of column.entries()) {
      const area = { x: 0, y: topOf(nth), width: canvas.width, height: topOf(nth + 1) - topOf(nth) };
      const inside = paintFrame(canvas.part(area), title, this.look);
      const top = Number(inside.height >= lines.length + 2);
      for (const [y, line] of lines.entries()) inside.write(0, top + y, line);
    }
  }
}

function pagesOf(groups: readonly Group[], room: Size): Column[][] {
  const count = clamp(Math.floor(room.width / NARROWEST_COLUMN), 1, groups.length);
  const width = Math.floor(room.width / count) - BORDER - 2 * MARGIN;
  const filled = groups.map((group) => ({ title: group.title, lines: group.lines(width) }));
  // The lowest columns that hold everything are the best balanced.
  const tallest = Math.max(...filled.map(({ lines }) => lines.length + BORDER));
  for (let height = tallest; height < room.height; height++) {
    const columns = columnsOf(filled, height);
    if (columns.length <= count) return [columns];
  }
  return inRunsOf(count, columnsOf(filled, room.height));
}

/** Only a group that is too tall for any column is split. */
function columnsOf(groups: readonly Frame[], height: number): Column[] {
  const columns: Frame[][] = [];
  for (const { title, lines } of groups) {
    for (const part of inRunsOf(Math.max(1, height - BORDER), lines)) {
      const frame = { title, lines: part };
      const last = columns.at(-1);
      if (last && heightOf([...last, frame]) <= height) last.push(frame);
      else columns.push([frame]);
    }
  }
  return columns;
}

function isPointedAt(line: SpanLine): boolean {
  return line.length > 0 && line[0].text.startsWith('> ');
}

function heightOf(column: Column): number {
  return column.reduce((height, { lines }) => height + lines.length + BORDER, 0);
}

function inRunsOf<Item>(length: number, items: readonly Item[]): Item[][] {
  const runs = Math.max(1, Math.ceil(items.length / length));
  return Array.from({ length: runs }, (_, nth) => items.slice(nth * length, (nth + 1) * length));
}
