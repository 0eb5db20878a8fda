import { InputError } from '../../game/input-error.js';
import type { Board } from '../contents.js';
import { type Line, linesOf } from '../lines.js';
import { statedSize } from './headings.js';
import { numbersColumns } from './labels.js';
import { boardOfRows, STRAY } from './rows.js';
import { readSeparated } from './separated.js';

/** Quotes or a box show where a row of spaces starts and ends. */
const FRAMED = /^\s*(["|])([^"|]*)\1,?\s*$/;
const ADVICE = 'Write . in each safe cell, or put the line "ROWS COLUMNS" above the board.';

/** Spaces can be safe cells only in a text with no other sign for them, and nothing else between its cells. */
export function mayUseSpaces(text: string): boolean {
  if (!text.includes(' ') || !text.includes('*')) return false;
  for (const framed of linesOf(text)) {
    const line = unframed(framed);
    if (line.text.includes('|') && line.text.includes('*')) return false;
    const isRow = /[*.\d]/.test(line.text) && !STRAY.test(line.text);
    if (isRow && /[^*s1-8 ]/i.test(line.text) && !statedSize(line) && !numbersColumns(line)) return false;
  }
  return true;
}

export function unframed(line: Line): Line {
  const inside = FRAMED.exec(line.text)?.[2];
  return inside === undefined ? line : { ...line, text: inside };
}

/** Reads rows whose spaces may be safe cells, as in Exercism's boards, or may just set the cells apart. */
export function readWithSpaces(lines: readonly Line[], statedWidth: number | undefined): Board {
  const asCells = attempt(() => readSpacesAsCells(lines, statedWidth));
  const isSpacedOut = lines.every(({ text }) => /^\S(?: \S)+$/.test(text.trim()));
  if (asCells instanceof InputError) {
    const trimmed = attempt(() => readSeparated(withoutBlankEnds(lines)));
    if (trimmed instanceof InputError) throw isSpacedOut && hasDigits(lines) ? trimmed : asCells;
    return trimmed;
  }
  const asGaps = attempt(() => readSeparated(lines));
  if (asGaps instanceof InputError) return asCells;
  if (asGaps.layout.width === asCells.layout.width || asGaps.layout.width === statedWidth) return asGaps;
  if (statedWidth !== undefined) return asCells;
  if (isSpacedOut) return asGaps;
  const indent = lines[0].text.search(/\S/);
  if (lines.some(({ text }) => text.search(/\S/) !== indent || text.trim().includes(' '))) return asCells;
  throw new InputError(
    `Line ${lines[0].number}: the spaces beside the rows may be cells or a margin. ${ADVICE}`,
  );
}

function readSpacesAsCells(lines: readonly Line[], statedWidth: number | undefined): Board {
  const width = statedWidth ?? widthOf(lines);
  return boardOfRows(
    lines.map((line) => ({ line, cells: line.text.trimEnd().padEnd(width), offsetOf: (col) => col })),
  );
}

/** Editors trim the ends of lines. Digits would show a column that went missing beside a mine; spaces would not. */
function widthOf(lines: readonly Line[]): number {
  const { length } = lines[0].text;
  const uneven = lines.find(({ text }) => text.length !== length);
  if (!uneven) return length;
  if (hasDigits(lines) || lines.some(({ text }) => STRAY.test(text))) {
    return Math.max(...lines.map(({ text }) => text.trimEnd().length));
  }
  throw new InputError(
    `Line ${uneven.number} has ${uneven.text.length} cells, counting spaces, but the first row has ${length}. ${ADVICE}`,
  );
}

function withoutBlankEnds(lines: readonly Line[]): readonly Line[] {
  const isDrawn = ({ text }: Line): boolean => text.trim() !== '';
  return lines.some(isDrawn)
    ? lines.slice(lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1)
    : lines;
}

function hasDigits(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => /\d/.test(text));
}

function attempt(read: () => Board): Board | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
