import type { Size } from '../../game/geometry.js';
import { InputError } from '../../game/input-error.js';
import type { Layout } from '../../game/layout.js';
import type { Line } from '../lines.js';
import { cellsOf } from '../text.js';
import { isRuler, numbersColumns } from './labels.js';
import { POSITION_CELLS, STRAY } from './rows.js';

const SIZE_LINE = /^[\s,;"]*(\d+)[\s,;"x\u00d7]+(\d+)(?:[\s,;"]+(\d+))?[\s,;"]*$/;
/** These are no board's size. `0 0` is, in a way: it ends a kata. */
const ROW_OF_BITS = /^(?:0 1|1 0|[01] [01] [01])$/;
const CELLS = /[*.Ss0-8]/g;
/** Signs for a mine that are not read, and take more than one character. */
const WIDE_SIGNS = /-1|\p{Extended_Pictographic}\ufe0f?/gu;
/** One letter repeated is no word. */
const WORDS = /^#\s|([a-z])(?!\1\1)[a-z]{2}/i;

export interface StatedSize extends Size {
  readonly mines?: number;
}

/** What a line says if it is `ROWS COLUMNS` or `ROWS COLUMNS MINES`. */
export function statedSize(line: Line): StatedSize | undefined {
  const [, height, width, mines] = SIZE_LINE.exec(line.text) ?? [];
  if (height === undefined || ROW_OF_BITS.test(line.text.match(/\d+/g)?.join(' ') ?? '')) return undefined;
  return {
    height: Number(height),
    width: Number(width),
    mines: mines === undefined ? undefined : Number(mines),
  };
}

export function checkStatedSize(heading: Line, layout: Layout): void {
  const size = statedSize(heading);
  if (!size) return;
  const says = `Line ${heading.number} says`;
  if (size.height !== layout.height || size.width !== layout.width) {
    throw new InputError(
      `${says} ${size.height} rows and ${size.width} columns, but the board has ${layout.height} and ${layout.width}.`,
    );
  }
  if (size.mines !== undefined && size.mines !== layout.mines) {
    throw new InputError(`${says} ${size.mines} mines, but the board has ${layout.mines}.`);
  }
}

/** Tells a title or size line from a row, so that a first row with a typing slip is not dropped in silence. */
export function isHeading(block: readonly Line[], index: number, spacesAreCells: boolean): boolean {
  const line = block[index];
  const below = block.at(index + 1);
  if (below && isRuler(line, below)) return false;
  const size = statedSize(line);
  if (size) return isSizeLine(size, line, block.slice(index + 1), spacesAreCells);
  const cells = signsOf(line);
  if (!STRAY.test(cells)) return false;
  const fitsAsRow = below !== undefined && signsOf(below).length === cells.length;
  if (isRowInOtherSigns(cells, fitsAsRow) && !block.some(({ text }) => text.includes('*'))) return false;
  return !isMistypedRow(line, fitsAsRow) && !(below && hasSpoiltCell(line, below));
}

/** One character for each cell, if the line is a row. */
function signsOf(line: Line): string {
  return cellsOf(line).replace(WIDE_SIGNS, '?');
}

/** Two or three numbers can also be a row of digits. */
function isSizeLine(size: StatedSize, line: Line, rows: readonly Line[], spacesAreCells: boolean): boolean {
  if (rows.length === 0) return true;
  const cellsBelow = cellsOf(rows[0]);
  const fitsAsRow =
    cellsBelow.length === cellsOf(line).length ||
    (spacesAreCells && rows.some(({ text }) => /\d/.test(text)));
  const minesBelow = cellsBelow.split('*').length - 1;
  const statesSize =
    size.height === rows.length &&
    fitsWidth(rows[0], size.width, spacesAreCells) &&
    (size.mines ?? minesBelow) >= minesBelow;
  // Of all sizes, only this one is also the true count of the mines below it.
  const isSpacedOut = rows[0].text.trim() !== cellsBelow;
  if (statesSize && isSpacedOut && cellsOf(line) === '22' && cellsBelow === '**' && /\d/.test(rows[1].text)) {
    throw new InputError(
      `Line ${line.number} may be the board's size or its first row. Write . in each safe cell.`,
    );
  }
  return statesSize || !fitsAsRow;
}

/** Spaces at the end of a row may have been trimmed away, but digits show where it ends. */
export function fitsWidth(row: Line, width: number, spacesAreCells: boolean): boolean {
  if (cellsOf(row).length === width) return true;
  const { length } = row.text;
  return spacesAreCells && (length === width || (length < width && !/\d/.test(row.text)));
}

/** Such as `xxx.`, `HHF1` or `MMMM`, which would pass for words. */
function isRowInOtherSigns(cells: string, fitsAsRow: boolean): boolean {
  if (!fitsAsRow) return /^[x.s]+$/i.test(cells) && cells.includes('.');
  return POSITION_CELLS.test(cells) || /^([^-=_~])\1*$/.test(cells.replace(CELLS, ''));
}

function isMistypedRow(line: Line, fitsAsRow: boolean): boolean {
  const cells = signsOf(line);
  const starsAndDots = cells.match(/[*.]/g)?.length ?? 0;
  if (WORDS.test(line.text)) return fitsAsRow && /[*.]{2}/.test(cells);
  if (!fitsAsRow) return starsAndDots * 2 >= cells.length;
  return starsAndDots > 0 || (cells.match(CELLS)?.length ?? 0) * 2 >= cells.length;
}

/** A spreadsheet's row with a word such as `#N/A` in one cell. Column numbers may have one in their corner. */
function hasSpoiltCell(line: Line, below: Line): boolean {
  const fieldsOf = ({ text }: Line): string[] => text.split(/[,;\t|]/).filter((field) => field.trim() !== '');
  const fields = fieldsOf(line);
  const cells = fields.filter((field) => /^[ "]*[*.sx0-8][ "]*$/i.test(field));
  const isMostlyCells = fields.length === fieldsOf(below).length && cells.length * 2 > fields.length;
  return isMostlyCells && !numbersColumns({ ...line, text: fields.slice(1).join(' ') });
}
