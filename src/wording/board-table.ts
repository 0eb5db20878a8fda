import type { Size, Window } from '../game/geometry.js';

const PIPED_LINE_LENGTH = 160;

/** Cells in right-aligned columns, under their column numbers and beside their row numbers. */
export function boardTable(rows: readonly (readonly string[])[], window: Window): string {
  const labelWidth = digitsFor(window.top + window.height);
  const cellWidth = digitsFor(window.left + window.width) + 1;
  const line = (label: string, cells: readonly string[]): string =>
    label.padStart(labelWidth) + cells.map((cell) => cell.padStart(cellWidth)).join('');
  const columns = Array.from({ length: window.width }, (_, col) => String(window.left + col + 1));
  return [line('', columns), ...rows.map((cells, row) => line(String(window.top + row + 1), cells))].join(
    '\n',
  );
}

/** How many of a board's columns fit in a line of the output. */
export function columnsThatFit(board: Size, output: { readonly columns?: number }): number {
  const lineLength = output.columns || PIPED_LINE_LENGTH;
  return Math.max(1, Math.floor((lineLength - digitsFor(board.height)) / (digitsFor(board.width) + 1)));
}

export function describeWindow({ top, left, height, width }: Window): string {
  return `rows ${top + 1} to ${top + height} and columns ${left + 1} to ${left + width}`;
}

function digitsFor(highest: number): number {
  return Math.max(2, String(highest).length);
}
