import { type Cell, cellAt } from '../../game/geometry.js';
import { InputError } from '../../game/input-error.js';
import { type Layout, layoutOf, neighbourCounts } from '../../game/layout.js';
import { type Board, checkLayout, checkSides } from '../contents.js';
import type { Line } from '../lines.js';
import { strayCharacter } from '../text.js';

/** One way of reading a line as a row. */
export interface Row {
  readonly line: Line;
  /** One character a cell. */
  readonly cells: string;
  /** Where a cell stands in the line. */
  readonly offsetOf: (col: number) => number;
}

export const STRAY = /[^*.Ss0-8\s,;"|]/;
export const FORMS =
  'Write a row a line, as in "*..S": * is a mine, . a safe cell and S the start. Also read: "x..S", "*1 1*", ' +
  '"1 0 0", "| * | . |", and a position such as "01.." under a line WIDTHxHEIGHTxMINES.';

/** What the rows of a position hold: numbers, covered cells and flags. */
export const POSITION_CELLS = /^[0-8.#xh?f]+$/i;
/** Ones for mines and zeros for safe cells. */
export const BITS = /^[01s]+$/i;

export function boardOfRows(rows: readonly Row[]): Board {
  const width = rows[0].cells.length;
  checkSides(rows.length, width);
  const cells = rows.map((row) => row.cells).join('');
  const mine = mineGlyphOf(cells);
  if (!mine && POSITION_CELLS.test(cells) && /\d/.test(cells) && /\D/.test(cells)) throw aPosition(rows);
  for (const row of rows) {
    checkGlyphs(row.line, mine);
    checkWidth(row, width);
  }
  const mineAt = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    if (mine?.includes(cells[index])) mineAt[index] = 1;
  }
  const layout = checkLayout(layoutOf(rows.length, width, mineAt));
  // With only * and 0, as in RAWVF, a 0 is any safe cell.
  const digitsCount = /\d/.test(cells) && !BITS.test(cells) && /[^*0s]/i.test(cells);
  if (digitsCount) checkDigits(rows, layout);
  return { layout, start: startOf(rows) };
}

/** The characters that stand for a mine. Without dots, an x is more likely a covered cell. */
function mineGlyphOf(cells: string): string | undefined {
  if (cells.includes('*')) return '*';
  if (BITS.test(cells)) return '1';
  return /x/i.test(cells) && cells.includes('.') ? 'xX' : undefined;
}

function aPosition(rows: readonly Row[]): InputError {
  const { line, cells } = rows[0];
  const size = rows.every((row) => row.cells.length === cells.length)
    ? `${cells.length}x${rows.length}`
    : 'WIDTHxHEIGHT';
  return new InputError(
    `Line ${line.number}: this is a position, with numbers but no mines. To give it its mine total, start the file ` +
      `with the line ${size}xMINES, the total in place of MINES. Write 0 for an open blank.`,
  );
}

function checkGlyphs(line: Line, mine: string | undefined): void {
  const stray = (mine === 'xX' ? line.text.replace(/x/gi, '*') : line.text).search(STRAY);
  if (stray >= 0) throw strayCharacter(line, stray, FORMS);
}

function checkWidth(row: Row, width: number): void {
  const { length } = row.cells;
  if (length === width) return;
  const place = placeOf(row, Math.min(length, width));
  throw new InputError(`${place}: this row has ${length} cells, but the first row has ${width}. ${FORMS}`);
}

/** Among digits, a space is a 0. */
function checkDigits(rows: readonly Row[], layout: Layout): void {
  for (const [index, count] of neighbourCounts(layout).entries()) {
    const { row, col } = cellAt(layout, index);
    const glyph = rows[row].cells[col];
    const shown = Number(glyph);
    if (Number.isNaN(shown) || shown === count) continue;
    throw new InputError(
      `${placeOf(rows[row], col)}: "${glyph}" does not agree with the mines around it, which number ${count}. ${FORMS}`,
    );
  }
}

function startOf(rows: readonly Row[]): Cell | undefined {
  let start: Cell | undefined;
  for (const [row, { cells }] of rows.entries()) {
    for (const { index: col } of cells.matchAll(/s/gi)) {
      if (start)
        throw new InputError(`${placeOf(rows[row], col)}: a second S. A board has at most one start.`);
      start = { row, col };
    }
  }
  return start;
}

function placeOf({ line, offsetOf }: Row, col: number): string {
  return `Line ${line.number}, column ${offsetOf(col) + 1}`;
}
