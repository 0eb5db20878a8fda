import { InputError } from '../../game/input-error.js';
import type { Board } from '../contents.js';
import type { Line } from '../lines.js';
import { cellsOf } from '../text.js';
import { withoutLabels } from './labels.js';
import { boardOfRows, FORMS, type Row } from './rows.js';

const CELL = /[^\s,;"|]/g;
const EMPTY_FIELD = /[^\s,;"|]"? *[,;\t|] *(?:"")?[,;\t|][ ,;\t"|]*[^\s,;"|]/;
const BLANK_TABLE_CELL = /(?<=\|) +(?=\|)/g;

/** Reads rows in which spaces, commas and the like are not cells. */
export function readSeparated(lines: readonly Line[]): Board {
  const isTable = lines[0].text.includes('|');
  const rows = isTable ? withBlanksFilled(withoutLabels(withoutBlankHeader(lines))) : withoutLabels(lines);
  return boardOfRows(rows.map(rowOf));
}

/** A Markdown table must have a header, so it is often left blank. */
function withoutBlankHeader(lines: readonly Line[]): readonly Line[] {
  const [first, ...rest] = lines;
  if (cellsOf(first) !== '' || rest.length === 0) return lines;
  if (!leavesSafeCellsBlank(rest)) return rest;
  throw new InputError(
    `Line ${first.number} may be the table's header or a row of safe cells. Write . in each safe cell.`,
  );
}

function withBlanksFilled(lines: readonly Line[]): readonly Line[] {
  if (!leavesSafeCellsBlank(lines)) return lines;
  const asDot = (blank: string): string => '.'.padEnd(blank.length);
  return lines.map((line) => ({ ...line, text: line.text.replace(BLANK_TABLE_CELL, asDot) }));
}

/** Beside dots or zeros, a blank cell is one that was forgotten. */
function leavesSafeCellsBlank(lines: readonly Line[]): boolean {
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => text.search(pattern) >= 0);
  return has(BLANK_TABLE_CELL) && !has(/[.0]/);
}

function rowOf(line: Line): Row {
  const gap = line.text.search(EMPTY_FIELD);
  if (gap >= 0) throw new InputError(`Line ${line.number}, column ${gap + 3}: an empty cell. ${FORMS}`);
  const offsetOf = (col: number): number =>
    [...line.text.matchAll(CELL)].at(col)?.index ?? line.text.trimEnd().length;
  return { line, cells: cellsOf(line), offsetOf };
}
