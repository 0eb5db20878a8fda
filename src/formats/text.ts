import type { Size } from '../game/geometry.js';
import { InputError } from '../game/input-error.js';
import type { Line } from './lines.js';

/** Spreadsheets put quotes around cells, and tables bars between them. */
const SEPARATORS = /[\s,;"|]/g;

/** Decodes UTF-8 or UTF-16, with or without a byte-order mark. Bytes that fit neither become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-16be') return new TextDecoder(encoding).decode(bytes);
  // Node builds without full ICU have no big-endian decoder.
  return new TextDecoder('utf-16le').decode(Uint8Array.from(bytes, (_, index) => bytes[index ^ 1]));
}

function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0)) return 'utf-16be';
  return 'utf-8';
}

/** The line without whatever separates its cells. */
export function cellsOf(line: Line): string {
  return line.text.replace(SEPARATORS, '');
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

export function writeRows(size: Size, characterAt: (index: number) => string): string {
  let text = '';
  for (let row = 0; row < size.height; row++) {
    const cells = Array.from({ length: size.width }, (_, col) => characterAt(row * size.width + col));
    text += `${cells.join('')}\n`;
  }
  return text;
}
