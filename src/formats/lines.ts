import type { Size } from '../game/geometry.js';
import { InputError } from '../input/input-error.js';

/** Spreadsheets put quotes around cells, and tables bars between them. */
const SPACERS = /[\s,;"|]/g;

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

/** Yields lines one at a time, so that a file of nothing but line ends costs no memory. */
export function* linesOf(text: string): Generator<Line, void> {
  const lineEnd = /\r{0,2}\n|\r/g;
  let number = 1;
  let start = 0;
  for (let end = lineEnd.exec(text); end; end = lineEnd.exec(text)) {
    yield { number: number++, text: text.slice(start, end.index) };
    start = lineEnd.lastIndex;
  }
  if (start < text.length) yield { number, text: text.slice(start) };
}

/** The line without its spacers. */
export function cellsOf(line: Line): string {
  return line.text.replace(SPACERS, '');
}

export function strayCharacter(line: Line, offset: number, expected: string): InputError {
  const code = line.text.codePointAt(offset) ?? 0;
  const isVisibleAscii = code > 0x20 && code < 0x7f;
  const codePoint = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  const name = isVisibleAscii ? `"${line.text[offset]}"` : `the character ${codePoint}`;
  return new InputError(`Line ${line.number}, column ${offset + 1}: ${name} is not a cell. ${expected}`);
}

/** Reads `height` lines of `width` cells each, skipping blank lines. */
export function readRows(
  lines: Iterator<Line, void>,
  size: Size,
  alphabet: string,
  store: (index: number, character: string) => void,
): void {
  for (let row = 0; row < size.height; ) {
    const { value: line } = lines.next();
    if (!line) throw new InputError(`The file ends after ${row} of the board's ${size.height} rows.`);
    const cells = cellsOf(line);
    if (cells === '') continue;
    if (cells.length !== size.width) {
      throw new InputError(
        `Line ${line.number} has ${cells.length} cells, but the board is ${size.width} wide.`,
      );
    }
    for (let col = 0; col < size.width; col++) {
      if (!alphabet.includes(cells[col])) {
        throw strayCharacter(line, line.text.indexOf(cells[col]), `Cells are one of ${alphabet} here.`);
      }
      store(row * size.width + col, cells[col]);
    }
    row++;
  }
}

export function extraRow(line: Line): InputError {
  return new InputError(`Line ${line.number}: the board has more rows than its header says.`);
}

export function writeRows(size: Size, characterAt: (index: number) => string): string {
  let text = '';
  for (let row = 0; row < size.height; row++) {
    const cells = Array.from({ length: size.width }, (_, col) => characterAt(row * size.width + col));
    text += `${cells.join('')}\n`;
  }
  return text;
}
