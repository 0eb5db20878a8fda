import { InputError } from '../../input/input-error.js';
import { cellsOf, type Line } from '../lines.js';
import { BLANK_TABLE_CELL, FORMS, type Row } from './cells.js';
import { withoutLabels } from './labels.js';

const EMPTY_FIELD = /[^\s,;"|]"? *[,;\t|] *(?:"")?[,;\t|][ ,;\t"|]*[^\s,;"|]/;
const SPACED_OUT = /^\s*\S(?: \S)+\s*$/;
const ADVICE = 'Write . in each safe cell, or put the line "ROWS COLUMNS" above the board.';

/** Finds the cells among a board's labels and spacers. */
export function rowsOf(lines: readonly Line[], spacesAreCells: boolean, statedWidth?: number): Row[] {
  if (lines[0].text.includes('|')) return filled(withoutLabels(withoutBlankHeader(lines))).map(withSpacers);
  if (!spacesAreCells || has(lines, /[.,;\t]/)) return withoutLabels(lines).map(withSpacers);
  const drawn = withoutBlankEnds(lines);
  const unlabelled = withoutLabels(drawn);
  if (unlabelled !== drawn || isSpacedOut(lines, statedWidth)) return unlabelled.map(withSpacers);

  const width = statedWidth ?? widthWithSpaces(lines);
  const rows = lines.map((line) => ({ line, cells: line.text.trimEnd().padEnd(width), hasSpacers: false }));
  // Among numbers a space is a 0, which no mine touches.
  if (has(drawn, /\d/) && isEven(drawn) && spaceTouchesMine(rows)) return drawn.map(withSpacers);
  if (statedWidth === undefined) refuseMargins(rows);
  return rows;
}

function withSpacers(line: Line): Row {
  const gap = line.text.search(EMPTY_FIELD);
  if (gap >= 0) throw new InputError(`Line ${line.number}, column ${gap + 3}: an empty cell. ${FORMS}`);
  return { line, cells: cellsOf(line), hasSpacers: true };
}

function has(lines: readonly Line[], pattern: RegExp): boolean {
  return lines.some(({ text }) => text.search(pattern) >= 0);
}

// Tables

/** A Markdown table must have a header, so it is often left blank. */
function withoutBlankHeader(lines: readonly Line[]): readonly Line[] {
  const [first, ...rest] = lines;
  if (cellsOf(first) !== '' || rest.length === 0) return lines;
  if (!leavesSafeCellsBlank(rest)) return rest;
  throw new InputError(
    `Line ${first.number} may be the table's header or a row of safe cells. Write . in each safe cell.`,
  );
}

function filled(lines: readonly Line[]): readonly Line[] {
  if (!leavesSafeCellsBlank(lines)) return lines;
  const asDot = (blank: string): string => '.'.padEnd(blank.length);
  return lines.map((line) => ({ ...line, text: line.text.replace(BLANK_TABLE_CELL, asDot) }));
}

/** Beside dots or zeros, a blank cell is one that was forgotten. */
function leavesSafeCellsBlank(lines: readonly Line[]): boolean {
  return has(lines, BLANK_TABLE_CELL) && !has(lines, /[.0]/);
}

// Spaces as cells, as in Exercism's boards

/** Whether the rows are whole without their spaces, as in `1 * 1`. Rows of mines alone are not. */
function isSpacedOut(lines: readonly Line[], statedWidth: number | undefined): boolean {
  const isWhole = (line: Line): boolean =>
    statedWidth === undefined ? SPACED_OUT.test(line.text) : cellsOf(line).length === statedWidth;
  return has(lines, /[^* ]/) && lines.every(isWhole);
}

function isEven(lines: readonly Line[]): boolean {
  return new Set(lines.map((line) => cellsOf(line).length)).size === 1;
}

function spaceTouchesMine(rows: readonly Row[]): boolean {
  return rows.some(({ cells }, row) => {
    const around = rows.slice(Math.max(0, row - 1), row + 2);
    return [...cells.matchAll(/\*/g)].some(({ index: col }) =>
      around.some((near) => near.cells.slice(Math.max(0, col - 1), col + 2).includes(' ')),
    );
  });
}

function refuseMargins(rows: readonly Row[]): void {
  const outlineOf = ({ cells }: Row): string => cells.replace(/[*s\d]/gi, '#');
  const outline = outlineOf(rows[0]);
  const hasMargin = /^ *#+ *$/.test(outline) && outline.includes(' ');
  if (
    hasMargin &&
    rows.every((row) => outlineOf(row) === outline) &&
    rows.some(({ cells }) => /[^* ]/.test(cells))
  ) {
    throw new InputError(
      `Line ${rows[0].line.number}: the spaces beside the rows may be cells or a margin. ${ADVICE}`,
    );
  }
}

/** Editors trim the ends of lines. Digits would show a column that went missing beside a mine; spaces would not. */
function widthWithSpaces(lines: readonly Line[]): number {
  const { length } = lines[0].text;
  const uneven = lines.find(({ text }) => text.length !== length);
  if (!uneven) return length;
  if (has(lines, /[^*s ]/i)) return Math.max(...lines.map(({ text }) => text.trimEnd().length));
  throw new InputError(
    `Line ${uneven.number} has ${uneven.text.length} cells, counting spaces, but the first row has ${length}. ${ADVICE}`,
  );
}

function withoutBlankEnds(lines: readonly Line[]): readonly Line[] {
  const isDrawn = ({ text }: Line): boolean => text.trim() !== '';
  const first = lines.findIndex(isDrawn);
  return first < 0 ? lines : lines.slice(first, lines.findLastIndex(isDrawn) + 1);
}
