import { jsonLine } from './output.js';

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
