import type { Layout } from '../../game/layout.js';
import { InputError } from '../../input/input-error.js';
import { cellsOf, type Line } from '../lines.js';
import { cellsAcross, fieldsOf, STRAY } from './cells.js';
import { rulerAt } from './labels.js';

const SIZE_LINE = /^[\s,;"]*(\d+)[\s,;"x\u00d7]+(\d+)(?:[\s,;"]+(\d+))?[\s,;"]*$/;
/** These are no board's size. `0 0` is, in a way: it ends a kata. */
const ROW_OF_BITS = /^\D*(?:0\D+1|1\D+0|[01]\D+[01]\D+[01])\D*$/;
/** Dashes and underscores would not do: people write cells with them. */
const UNDERLINE = /^[\s=]+$/;
/** How far down a block a kata's size line is looked for. */
const MAX_HEADINGS = 10;

/** `ROWS COLUMNS` or `ROWS COLUMNS MINES`. */
export interface SizeLine {
  readonly line: Line;
  readonly height: number;
  readonly width: number;
  readonly mines?: number;
}

export function sizeIn(line: Line): SizeLine | undefined {
  const match = SIZE_LINE.exec(line.text);
  if (!match || ROW_OF_BITS.test(line.text)) return undefined;
  const [, height, width, mines] = match;
  return { line, height: Number(height), width: Number(width), mines: mines ? Number(mines) : undefined };
}

export function checkSize({ line, height, width, mines }: SizeLine, layout: Layout): void {
  const says = `Line ${line.number} says`;
  if (height !== layout.height || width !== layout.width) {
    throw new InputError(
      `${says} ${height} rows and ${width} columns, but the board has ${layout.height} and ${layout.width}.`,
    );
  }
  if (mines !== undefined && mines !== layout.mines) {
    throw new InputError(`${says} ${mines} mines, but the board has ${layout.mines}.`);
  }
}

/** A line that could be a row is never a heading. If it is a bad row, it is then refused and not dropped. */
export function isHeading(block: readonly Line[], index: number, spacesAreCells: boolean): boolean {
  const isAllCells = !STRAY.test(block[index].text);
  const size = sizeIn(block[index]);
  if ((isAllCells && !size) || rulerAt(block, index)) return false;
  return size ? isSize(size, block.slice(index + 1), spacesAreCells) : isTitle(block, index, spacesAreCells);
}

/** With a word, it is one unless it fits the board and is mostly cells. With none, either of those makes it a row. */
function isTitle(block: readonly Line[], index: number, spacesAreCells: boolean): boolean {
  const line = block[index];
  const next = block.at(index + 1);
  if (next && hasSpoiltCell(line, next)) return false;
  const rows = next ? [next, block[block.length - 1]] : [];
  const isAsWide = rows.some((row) => isAsWideAs(line, row, spacesAreCells));
  const isMostlyCells = (line.text.match(/[*.?]/g)?.length ?? 0) * 2 >= cellsAcross(line);
  if (hasWord(line)) return !(isAsWide && isMostlyCells);
  if (isMostlyCells || line.text.includes('*')) return false;
  if (!next || !isAsWide || UNDERLINE.test(line.text)) return true;
  // No row stands above a heading.
  const size = index + 2 < block.length && sizeIn(next);
  return size ? isSize(size, block.slice(index + 2), spacesAreCells) : hasWord(next);
}

function isAsWideAs(line: Line, row: Line, spacesAreCells: boolean): boolean {
  const width = cellsAcross(line);
  return (
    width === cellsAcross(row) || (spacesAreCells && [width, line.text.length].includes(row.text.length))
  );
}

/** Three different letters, and not just those that stand for cells, as in `HHFM`. */
function hasWord({ text }: Line): boolean {
  const runs = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return runs.some((letters) => new Set(letters).size >= 3 && /[^fhmsx]/.test(letters));
}

/** A spreadsheet's row with something like `#N/A` in one cell. */
function hasSpoiltCell(line: Line, next: Line): boolean {
  const fields = fieldsOf(line);
  const cells = fields.filter((field) => /^[*.sx0-8]$/i.test(field));
  return fields.length === fieldsOf(next).length && cells.length * 2 > fields.length;
}

/** Two or three numbers that could also be a row of digits are a size only if they describe the rows below. */
function isSize(size: SizeLine, rows: readonly Line[], spacesAreCells: boolean): boolean {
  if (rows.length === 0) return true;
  const [cells, below] = [cellsOf(size.line), cellsOf(rows[0])];
  const minesBelow = below.split('*').length - 1;
  const describes =
    size.height === rows.length &&
    hasWidth(rows[0], size.width, spacesAreCells) &&
    (size.mines ?? minesBelow) >= minesBelow;
  // Of all sizes, only this one is also the true count of the mines below it.
  if (describes && cells === '22' && below === '**' && isSpaced(rows[0]) && /\d/.test(rows[1].text)) {
    throw new InputError(
      `Line ${size.line.number} may be the board's size or its first row. Write . in each safe cell.`,
    );
  }
  const couldBeRow =
    cells.length === below.length || (spacesAreCells && rows.some(({ text }) => /\d/.test(text)));
  return describes || !couldBeRow;
}

/** In a kata no gap is needed: the next size follows straight after the rows that the last one announced. */
export function startsNextBoard(line: Line, block: readonly Line[], spacesAreCells: boolean): boolean {
  if (!sizeIn(line)) return false;
  const index = block.slice(0, MAX_HEADINGS).findIndex((above) => sizeIn(above) || !STRAY.test(above.text));
  const size = index < 0 ? undefined : sizeIn(block[index]);
  const firstRow = block.at(index + 1);
  if (!firstRow || size?.height !== block.length - index - 1) return false;
  const couldBeRow = isSpaced(firstRow) && [firstRow, line].every((row) => cellsAcross(row) === size.width);
  return hasWidth(firstRow, size.width, spacesAreCells) && !couldBeRow;
}

/** Spaces at the end of a row may have been trimmed away, but digits show where it ends. */
function hasWidth(row: Line, width: number, spacesAreCells: boolean): boolean {
  if (cellsOf(row).length === width) return true;
  const { length } = row.text;
  return spacesAreCells && (length === width || (length < width && !/\d/.test(row.text)));
}

function isSpaced(row: Line): boolean {
  return cellsOf(row) !== row.text.trim();
}
