import type { Cell } from '../game/geometry.js';

const ENTRIES_PER_PIECE = 500;

/**
 * The text of `jsonLine`, a piece at a time. A field that is a generator becomes an array, so that neither
 * the entries of a long game nor their text are ever all in memory.
 */
export function* jsonPieces(fields: object): Generator<string, void> {
  let piece = '{';
  let separator = '';
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    piece += `${separator}${jsonOf(name)}:`;
    separator = ',';
    if (!isGenerator(value)) {
      piece += jsonOf(value);
      continue;
    }
    piece += '[';
    let entries: unknown[] = [];
    for (const entry of value) {
      if (entries.length === ENTRIES_PER_PIECE) {
        yield `${piece}${withoutBrackets(entries)},`;
        piece = '';
        entries = [];
      }
      entries.push(entry);
    }
    piece += `${withoutBrackets(entries)}]`;
  }
  yield `${piece}}\n`;
}

function jsonOf(value: unknown): string {
  return jsonLine(value).trimEnd();
}

function withoutBrackets(entries: readonly unknown[]): string {
  return jsonOf(entries).slice(1, -1);
}

function isGenerator(value: unknown): value is Generator<unknown> {
  return Object.prototype.toString.call(value) === '[object Generator]';
}

/** One line of JSON that is safe on a terminal: `JSON.stringify` leaves some control characters as they are. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f\u200e\u200f\u2028-\u202e\u2066-\u2069]/g, escaped)}\n`;
}

/** A cell as the JSON output gives it. */
export function countedFromOne({ row, col }: Cell): Cell {
  return { row: row + 1, col: col + 1 };
}
