import { localDate } from '../../calendar/dates.js';
import { clamp, type Size } from '../../game/geometry.js';
import type { Look } from '../look/look.js';
import type { Canvas, Rectangle, Style } from '../terminal/canvas.js';

const LABEL_WIDTH = 10;
const LEAST_ROWS_FOR_DATES = 3;
const MARK_GAP = 2;
/** A chart is marked in years, months or days: the longest unit that gives this many marks. */
const LEAST_MARKS = 3;
const DATE_PARTS = ['YYYY', 'YYYY-MM'];
/** A braille pattern has two columns of four dots. These are their bits, from the bottom up. */
const BRAILLE_BITS = [
  [0x40, 0x04, 0x02, 0x01],
  [0x80, 0x20, 0x10, 0x08],
];
const BRAILLE_BLANK = 0x2800;
/** These draw a line at three heights within one row, lowest first. */
const LINE_GLYPHS = '_-"';

export interface Chart {
  /** Drawn as a line. */
  readonly curve: readonly number[];
  /** Drawn as dots: none, or one for each point of the curve. */
  readonly dots: readonly number[];
  /** Which dot stands out. */
  readonly best: 'lowest' | 'highest';
  /** The time of each point, oldest first. The points are evenly spaced all the same, so a break leaves no gap. */
  readonly starts: readonly string[];
  /** By default the range spans the figures. */
  readonly range?: readonly [bottom: number, top: number];
  label(value: number): string;
}

/** Every point has its own dot, though several may fall in one character. */
export function paintChart(canvas: Canvas, whole: Rectangle, chart: Chart, look: Look): void {
  const { theme, glyphs } = look;
  const { curve, dots, starts } = chart;
  const hasDates = whole.height >= LEAST_ROWS_FOR_DATES;
  const rows = whole.height - Number(hasDates);
  const columns = whole.width - LABEL_WIDTH;
  if (columns < 1) return;
  const [bottom, top] = chart.range ?? rangeOf(dots.length > 0 ? dots : curve);
  const shareOf = (value: number): number => (top > bottom ? (value - bottom) / (top - bottom) : 0.5);
  const put: Put = (column, row, glyph, style) =>
    canvas.put(whole.x + LABEL_WIDTH + column, whole.y + rows - 1 - row, glyph, style);
  const putDot = (index: number, glyph: string, style: Style): void =>
    put(
      stepAt(index / Math.max(1, dots.length - 1), columns),
      stepAt(shareOf(dots[index]), rows),
      glyph,
      style,
    );

  for (let row = 0; row < rows; row++) put(-1, row, '│', theme.rule);
  put(-LABEL_WIDTH, 0, chart.label(bottom).padStart(LABEL_WIDTH - 1), theme.muted);
  put(-LABEL_WIDTH, rows - 1, chart.label(top).padStart(LABEL_WIDTH - 1), theme.muted);
  const startAt = (_: unknown, column: number): string =>
    starts[Math.floor((column * (starts.length - 1)) / Math.max(1, columns - 1))];
  for (const { x, text } of hasDates ? dateMarks(Array.from({ length: columns }, startAt), columns) : [])
    put(x, -1, text, theme.muted);

  // A few games would be lost under the line, and the line under thousands of them.
  const hasFewDots = dots.length <= columns;
  const paintCurve = (): void => paintLine(put, curve.map(shareOf), { width: columns, height: rows }, look);
  if (hasFewDots) paintCurve();
  for (const index of dots.keys()) putDot(index, glyphs.dot, hasFewDots ? theme.key : theme.muted);
  if (!hasFewDots) paintCurve();
  const [lowest, highest] = rangeOf(dots);
  if (dots.length > 0)
    putDot(dots.indexOf(chart.best === 'lowest' ? lowest : highest), glyphs.playhead, theme.good);
}

/** Rows count from the bottom. */
type Put = (column: number, row: number, glyph: string, style: Style) => void;

/** `shares` are heights from 0 to 1. The line is in braille, or in three heights a row where there is no Unicode. */
function paintLine(put: Put, shares: readonly number[], { width, height }: Size, look: Look): void {
  if (shares.length < 2) return;
  const shareAt = (across: number): number => {
    const place = across * (shares.length - 1);
    const before = Math.min(Math.floor(place), shares.length - 2);
    return shares[before] + (shares[before + 1] - shares[before]) * (place - before);
  };
  const { unicode } = look.capabilities;
  const levels = unicode ? BRAILLE_BITS[0].length : LINE_GLYPHS.length;
  for (let column = 0; column < width; column++) {
    const patterns = new Map<number, number>();
    for (const [half, bits] of BRAILLE_BITS.entries()) {
      const level = stepAt(shareAt((2 * column + half) / (2 * width - 1)), height * levels);
      const row = Math.floor(level / levels);
      if (unicode) patterns.set(row, (patterns.get(row) ?? BRAILLE_BLANK) | bits[level % levels]);
      else if (half === 0) patterns.set(row, LINE_GLYPHS.charCodeAt(level % levels));
    }
    for (const [row, code] of patterns) put(column, row, String.fromCharCode(code), look.theme.lit);
  }
}

/** Which of so many steps a share from 0 to 1 is nearest to. */
function stepAt(share: number, steps: number): number {
  return clamp(Math.round(share * (steps - 1)), 0, steps - 1);
}

/** A mark stands at the first column of its year, month or day, if there is room for it. */
export function dateMarks(starts: readonly string[], room: number): { x: number; text: string }[] {
  const dates = starts.map((start) => localDate(new Date(start)));
  const cutTo = ({ length }: string): string[] => dates.map((date) => date.slice(0, length));
  const names = DATE_PARTS.map(cutTo).find((parts) => new Set(parts).size >= LEAST_MARKS) ?? dates;
  const marks = [];
  let free = 0;
  for (const [column, text] of names.entries()) {
    const x = Math.min(column, room - text.length);
    if (text === names[column - 1] || x < free) continue;
    marks.push({ x, text });
    free = x + text.length + MARK_GAP;
  }
  return marks;
}

function rangeOf(values: readonly number[]): [lowest: number, highest: number] {
  return [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}
