import { type Cell, cellAt, type Size } from '../../game/geometry.js';
import { type Layout, layoutOf, neighbourCounts } from '../../game/layout.js';
import { InputError } from '../../input/input-error.js';
import { type Board, checkLayout, checkSides } from '../contents.js';
import { cellsOf, type Line, strayCharacter } from '../lines.js';

export interface Row {
  readonly line: Line;
  /** One character a cell. */
  readonly cells: string;
  /** Without them, every character of the line is a cell. */
  readonly hasSpacers: boolean;
}

/** What is neither a cell nor a spacer. */
export const STRAY = /[^*.SsXx0-8\s,;"|]/;
export const STRAY_OR_X = /[^*.Ss0-8\s,;"|]/;
export const FORMS =
  'Write a row a line, as in "*..S": * is a mine, . a safe cell and S the start. Also read: "x..S", "*1 1*", ' +
  '"1 0 0", "| * | . |", and a position such as "01.." under a line WIDTHxHEIGHTxMINES.';

/** Ones for mines and zeros for safe cells. */
export const BITS = /^[01s]+$/i;

export const BLANK_TABLE_CELL = /(?<=\|) +(?=\|)/g;
/** Signs for a cell that are not read, and take more than one character. */
const WIDE_SIGNS = /-1|.\p{M}+|[\u{10000}-\u{10ffff}]/gu;

/** How many cells the line would have as a row with spacers, whatever its signs. */
export function cellsAcross(line: Line): number {
  return cellsOf(line).replace(WIDE_SIGNS, '?').length + (line.text.match(BLANK_TABLE_CELL)?.length ?? 0);
}

/** What stands between the spacers. */
export function fieldsOf({ text }: Line): string[] {
  return text.match(/[^\s,;"|]+/g) ?? [];
}

export function boardOfRows(rows: readonly Row[]): Board {
  const width = rows[0].cells.length;
  checkSides(rows.length, width);
  const cells = rows.map((row) => row.cells).join('');
  const mine = mineGlyphOf(cells);
  if (isPosition(cells, mine)) throw aPosition(rows);
  const stray = mine === 'xX' ? STRAY : STRAY_OR_X;
  for (const row of rows) {
    if (stray.test(row.cells)) throw strayCharacter(row.line, row.line.text.search(stray), FORMS);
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
  return { layout, start: startOf(rows, cells, layout) };
}

/** The characters that stand for a mine. Without dots, an x is more likely a covered cell. */
function mineGlyphOf(cells: string): string | undefined {
  if (cells.includes('*')) return '*';
  if (BITS.test(cells)) return '1';
  return /x/i.test(cells) && cells.includes('.') ? 'xX' : undefined;
}

/** Numbers beside covered cells or flags. Where mines are drawn, a dot is a safe cell and not a covered one. */
function isPosition(cells: string, mine: string | undefined): boolean {
  if (mine === 'xX' || !/\d/.test(cells) || /[^0-8 *.#_?xhf]/i.test(cells)) return false;
  return (mine ? /[#_?xhf]/i : /\D/).test(cells);
}

function aPosition(rows: readonly Row[]): InputError {
  const { line, cells } = rows[0];
  const size = rows.every((row) => row.cells.length === cells.length)
    ? `${cells.length}x${rows.length}`
    : 'WIDTHxHEIGHT';
  return new InputError(
    `Line ${line.number}: this is a position, with cells still covered. To give it its mine total, start the file ` +
      `with the line ${size}xMINES, the total in place of MINES. Write 0 for an open blank.`,
  );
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

function startOf(rows: readonly Row[], cells: string, size: Size): Cell | undefined {
  const [start, second] = cells.matchAll(/s/gi);
  if (!second) return start && cellAt(size, start.index);
  const { row, col } = cellAt(size, second.index);
  throw new InputError(`${placeOf(rows[row], col)}: a second S. A board has at most one start.`);
}

function placeOf({ line, hasSpacers }: Row, col: number): string {
  const cell = [...line.text.matchAll(/[^\s,;"|]/g)].at(col);
  const offset = hasSpacers ? (cell?.index ?? line.text.trimEnd().length) : col;
  return `Line ${line.number}, column ${offset + 1}`;
}
