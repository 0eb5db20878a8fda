import type { Size, Window } from '../game/geometry.js';
import type { CellView } from '../game/grid.js';

export const ASCII_CELLS: Readonly<Record<Exclude<CellView, number>, string>> = {
  covered: '.',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: '!',
  'wrong-flag': 'X',
};
const PIPED_LINE_LENGTH = 160;
const NARROW_CELL_WIDTH = 2;

type Rows = readonly (readonly string[])[];

interface Output {
  /** Only a terminal has them. */
  readonly columns?: number;
}

export function asciiCell(view: CellView): string {
  if (typeof view !== 'number') return ASCII_CELLS[view];
  return view === 0 ? ' ' : String(view);
}

/** Cells in right-aligned columns, under their column numbers and beside their row numbers. */
export function boardTable(rows: Rows, window: Window): string {
  return table([columnNumbers(window)], rows, window, digitsFor(window.left + window.width) + 1);
}

/** Two characters a cell, for which each column's number is written downwards. */
export function narrowBoardTable(rows: Rows, window: Window): string {
  const digits = digitsFor(window.left + window.width);
  const numbers = columnNumbers(window).map((number) => number.padStart(digits));
  const headings = Array.from({ length: digits }, (_, place) => numbers.map((number) => number[place]));
  return table(headings, rows, window, NARROW_CELL_WIDTH);
}

/** Whether only the narrow table shows the whole width of a board on a terminal. A pipe keeps the usual one. */
export function needsNarrowTable(board: Size, output: Output): boolean {
  const narrowLength = digitsFor(board.height) + board.width * NARROW_CELL_WIDTH;
  return columnsThatFit(board, output) < board.width && narrowLength <= (output.columns ?? 0);
}

function columnNumbers({ left, width }: Window): string[] {
  return Array.from({ length: width }, (_, col) => String(left + col + 1));
}

function table(headings: Rows, rows: Rows, window: Window, cellWidth: number): string {
  const labelWidth = digitsFor(window.top + window.height);
  const line = (label: string, cells: readonly string[]): string =>
    label.padStart(labelWidth) + cells.map((cell) => cell.padStart(cellWidth)).join('');
  return [
    ...headings.map((cells) => line('', cells)),
    ...rows.map((cells, row) => line(String(window.top + row + 1), cells)),
  ].join('\n');
}

/** How many of a board's columns fit in a line of the output. */
export function columnsThatFit(board: Size, output: Output): number {
  const lineLength = output.columns || PIPED_LINE_LENGTH;
  return Math.max(1, Math.floor((lineLength - digitsFor(board.height)) / (digitsFor(board.width) + 1)));
}

export function describeWindow({ top, left, height, width }: Window): string {
  return `rows ${top + 1} to ${top + height} and columns ${left + 1} to ${left + width}`;
}

function digitsFor(highest: number): number {
  return Math.max(2, String(highest).length);
}
