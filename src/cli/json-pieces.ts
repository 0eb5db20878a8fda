import { jsonLine } from './output.js';

const PIECE_LENGTH = 1 << 16;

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
    let entrySeparator = '';
    for (const entry of value) {
      piece += entrySeparator + jsonOf(entry);
      entrySeparator = ',';
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = '';
    }
    piece += ']';
  }
  yield `${piece}}\n`;
}

function jsonOf(value: unknown): string {
  return jsonLine(value).trimEnd();
}

function isGenerator(value: unknown): value is Generator<unknown> {
  return Object.prototype.toString.call(value) === '[object Generator]';
}
