import { localDate } from '../../calendar/dates.js';
import { clamp } from '../../game/geometry.js';
import type { Look } from '../look/look.js';
import type { Canvas, Rectangle } from '../terminal/canvas.js';

const LABEL_WIDTH = 9;
const WIDEST_COLUMN = 4;
const LEAST_ROWS_FOR_DATES = 3;
const MARK_GAP = 2;
/** A chart is marked in years, months or days: the longest unit that gives this many marks. */
const LEAST_MARKS = 3;
const DATE_PARTS = ['YYYY', 'YYYY-MM'];
const BOTTOM_SHARE = 0.8;
/** These draw a line at three heights within one row, lowest first. */
const LINE_GLYPHS = '_-"';

export interface Chart {
  /** Drawn as a filled curve, or as a line where there are no blocks. */
  readonly curve: readonly number[];
  /** Drawn as dots: none, or one for each point of the curve. */
  readonly dots: readonly number[];
  /** The time of each point, oldest first. The points are evenly spaced all the same, so a break leaves no gap. */
  readonly starts: readonly string[];
  /** By default the range spans the figures, with a margin below them. */
  readonly range?: readonly [bottom: number, top: number];
  label(value: number): string;
}

/** With more points than columns, each column is the mean of a run of them. */
export function paintChart(canvas: Canvas, whole: Rectangle, chart: Chart, look: Look): void {
  const { theme, hasHalfBlocks, glyphs } = look;
  const hasDates = whole.height >= LEAST_ROWS_FOR_DATES;
  const area = { ...whole, height: whole.height - Number(hasDates) };
  const room = area.width - LABEL_WIDTH;
  const curve = squeezed(chart.curve, room);
  const dots = squeezed(chart.dots, room);
  const [bottom, top] = chart.range ?? rangeOf([...curve, ...dots]);
  const heightOf = (value: number): number => ((value - bottom) / (top - bottom)) * area.height;
  const columnWidth = clamp(Math.floor(room / curve.length), 1, WIDEST_COLUMN);
  const yOf = (row: number): number => area.y + area.height - 1 - row;
  const rowOf = (value: number): number => Math.min(area.height - 1, Math.floor(heightOf(value)));
  const fill = theme.covered.bg;

  for (let row = 0; row < area.height; row++) canvas.put(area.x + LABEL_WIDTH - 1, yOf(row), '│', theme.rule);
  canvas.put(area.x, yOf(0), chart.label(bottom).padStart(LABEL_WIDTH - 1), theme.muted);
  canvas.put(area.x, area.y, chart.label(top).padStart(LABEL_WIDTH - 1), theme.muted);

  const starts = curve.map(
    (_, index) => chart.starts[Math.floor((index * chart.starts.length) / curve.length)],
  );
  for (const { x, text } of hasDates ? dateMarks(starts, columnWidth, room) : [])
    canvas.put(area.x + LABEL_WIDTH + x, yOf(-1), text, theme.muted);

  for (const [index, value] of curve.entries()) {
    const x = area.x + LABEL_WIDTH + index * columnWidth;
    const row = rowOf(value);
    const shapes = hasHalfBlocks ? glyphs.bars : LINE_GLYPHS;
    const part = heightOf(value) - row;
    const shape = shapes[clamp(Math.floor(part * shapes.length), 0, shapes.length - 1)];
    canvas.put(x, yOf(row), shape.repeat(columnWidth), hasHalfBlocks ? { fg: fill } : theme.lit);
    for (let below = 0; hasHalfBlocks && below < row; below++)
      canvas.put(x, yOf(below), ' '.repeat(columnWidth), { bg: fill });

    // A dot in the curve's own row would leave a gap in it.
    const dotRow = index < dots.length ? rowOf(dots[index]) : row;
    const isOnFill = hasHalfBlocks && dotRow < row;
    if (dotRow !== row)
      canvas.put(x + (columnWidth >> 1), yOf(dotRow), glyphs.dot, isOnFill ? theme.question : theme.muted);
  }
}

/** A mark stands at the first column of its year, month or day, if there is room for it. */
export function dateMarks(
  starts: readonly string[],
  columnWidth: number,
  room: number,
): { x: number; text: string }[] {
  const dates = starts.map((start) => localDate(new Date(start)));
  const cutTo = ({ length }: string): string[] => dates.map((date) => date.slice(0, length));
  const names = DATE_PARTS.map(cutTo).find((parts) => new Set(parts).size >= LEAST_MARKS) ?? dates;
  const marks = [];
  let free = 0;
  for (const [index, text] of names.entries()) {
    const x = index * columnWidth;
    if (text === names[index - 1] || x < free || x + text.length > room) continue;
    marks.push({ x, text });
    free = x + text.length + MARK_GAP;
  }
  return marks;
}

function rangeOf(values: readonly number[]): [number, number] {
  return [Math.min(...values) * BOTTOM_SHARE, Math.max(...values) || 1];
}

export function squeezed(values: readonly number[], most: number): number[] {
  const length = clamp(values.length, 0, Math.max(0, most));
  return Array.from({ length }, (_, index) => {
    const run = values.slice(
      Math.floor((index * values.length) / length),
      Math.floor(((index + 1) * values.length) / length),
    );
    return run.reduce((sum, value) => sum + value, 0) / run.length;
  });
}
