import { type Cell, cellAt } from '../game/geometry.js';
import type { Layout } from '../game/layout.js';
import { InputError } from '../input/input-error.js';
import { ByteReader } from './byte-reader.js';
import { layoutFromMines } from './contents.js';

const LARGEST_BYTE = 255;
const HEADER_BYTES = 4;
const MAX_HEX_LENGTH = 1_000_000;

/** MBF has no signature, but its length follows from its mine count. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  return bytes.length >= HEADER_BYTES && bytes.length === HEADER_BYTES + 2 * statedMines(bytes);
}

/** Other formats can have the right length by chance, but not with every mine on the board and none twice. */
export function isSoundMbf(bytes: Uint8Array): boolean {
  if (!looksLikeMbf(bytes)) return false;
  try {
    readMbf(bytes);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function readMbf(bytes: Uint8Array): Layout {
  if (bytes.length >= HEADER_BYTES && !looksLikeMbf(bytes)) {
    const count = statedMines(bytes);
    throw new InputError(
      `An MBF board with ${count} mines is ${HEADER_BYTES + 2 * count} bytes long, but this has ${bytes.length}.`,
    );
  }
  return readBoardFields(new ByteReader(bytes));
}

/** The width, the height, the mine count, then each mine's column and row. RMV and MVF hold the same fields. */
export function readBoardFields(reader: ByteReader, countedFrom = 0): Layout {
  const [width, height] = reader.take(2);
  const mines = Array.from({ length: reader.unsigned(2) }, (): Cell => {
    const [col, row] = reader.take(2);
    return { row: row - countedFrom, col: col - countedFrom };
  });
  return layoutFromMines(height, width, mines);
}

function statedMines(bytes: Uint8Array): number {
  return bytes[2] * 256 + bytes[3];
}

/** Whether the text spells an MBF, sound or not, in hex. */
export function looksLikeHexMbf(text: string): boolean {
  if (text.length > MAX_HEX_LENGTH || /[^\da-f\s]/i.test(text) || drawsZerosAndOnes(text)) return false;
  return looksLikeMbf(bytesOfHex(text)) || /^\s*(?:[\da-f]{2}\s+){4}/i.test(text);
}

export function readHexMbf(text: string): Layout {
  return readMbf(bytesOfHex(text));
}

function bytesOfHex(text: string): Uint8Array {
  return Buffer.from(text.replace(/\s/g, ''), 'hex');
}

/** Such rows, perhaps under a size line, are a text board even if they happen to spell an MBF. */
function drawsZerosAndOnes(text: string): boolean {
  const lines = text.trim().split(/[\r\n]+/);
  const isSpacedOut = (line: string): boolean => /^[01](?:\s+[01])+$/.test(line.trim());
  if (lines.length === 1) return isSpacedOut(lines[0]);
  const rows = /^\d+\s+\d+(?:\s+\d+)?$/.test(lines[0].trim()) ? lines.slice(1) : lines;
  return rows.every((line) => isSpacedOut(line) || /^[01]*$/.test(line.trim()));
}

export function writeMbf(layout: Layout): Uint8Array {
  const { height, width, mines, mineAt } = layout;
  if (height > LARGEST_BYTE || width > LARGEST_BYTE) {
    throw new InputError(
      `MBF holds at most ${LARGEST_BYTE} rows and ${LARGEST_BYTE} columns; this board is ${height}x${width}.`,
    );
  }
  const bytes = [width, height, mines >> 8, mines & 0xff];
  for (let index = 0; index < mineAt.length; index++) {
    if (!mineAt[index]) continue;
    const { row, col } = cellAt(layout, index);
    bytes.push(col, row);
  }
  return Uint8Array.from(bytes);
}
