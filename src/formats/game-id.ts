import { createHash } from 'node:crypto';
import { type Cell, indexOf, isOnBoard } from '../game/geometry.js';
import { type Layout, packMines, unpackMines } from '../game/layout.js';
import { InputError } from '../input/input-error.js';
import { type Board, checkLayout, checkSides } from './contents.js';

const GAME_ID = /^(\d+)(?:x(\d+))?[^:#]*([:#])(?:(\d+),(\d+),)?([mur]?)(.*)$/i;
const CELLS_PER_DIGIT = 4;
const SHA1_BYTES = 20;

/**
 * The board as a game ID of Simon Tatham's Mines, masked so that it spoils nothing. Mines opens the start at
 * once, so one that is not safe is left out. An ID without a start begins with every cell covered.
 */
export function writeGameId({ layout, start }: Board): string {
  const cells = layout.mineAt.length;
  const bitmap = packMines(layout);
  const [front, back] = halvesOf(bitmap);
  scramble(front, back);
  scramble(back, front);
  clearSpareBits(bitmap, cells);
  const hex = Buffer.from(bitmap).toString('hex');
  const opening = start && isSafe(layout, start) ? `${start.col},${start.row},` : '';
  return `${layout.width}x${layout.height}:${opening}m${hex.slice(0, Math.ceil(cells / CELLS_PER_DIGIT))}`;
}

export function readGameId(id: string): Board {
  const match = GAME_ID.exec(id);
  if (!match) throw new InputError('A game ID starts with its size and a colon, such as "9x9:".');
  const [, columns, rows = columns, mark, col, row, letter, hex] = match;
  if (mark === '#' || letter.toLowerCase() === 'r') {
    const what = mark === '#' ? 'is a random seed' : 'is from before the first click';
    throw new InputError(
      `This ID ${what}, so it holds no board. In Mines, open a cell and copy the ID from Game, Specific.`,
    );
  }
  const [height, width] = [Number(rows), Number(columns)];
  checkSides(height, width);
  const bitmap = bitmapOf(hex, height * width);
  if (letter.toLowerCase() === 'm') unmask(bitmap, height * width);
  const layout = checkLayout(unpackMines(height, width, bitmap));
  if (col === undefined) return { layout };

  const start = { row: Number(row), col: Number(col) };
  if (isSafe(layout, start)) return { layout, start };
  const place = isOnBoard(layout, start) ? 'on a mine' : 'off the board';
  throw new InputError(`The game ID is damaged: it starts at ${col},${row}, which is ${place}.`);
}

function isSafe(layout: Layout, cell: Cell): boolean {
  return isOnBoard(layout, cell) && !layout.mineAt[indexOf(layout, cell)];
}

function bitmapOf(hex: string, cells: number): Uint8Array {
  const stray = /[^\da-f]/i.exec(hex);
  if (stray) throw new InputError(`The game ID is damaged: "${stray[0]}" is not a hex digit.`);
  const digits = Math.ceil(cells / CELLS_PER_DIGIT);
  if (hex.length !== digits) {
    throw new InputError(
      `A game ID of this size ends in ${digits} hex digits, but this has ${hex.length}. Copy it whole, on one line.`,
    );
  }
  return Buffer.from(digits % 2 === 0 ? hex : `${hex}0`, 'hex');
}

function unmask(bitmap: Uint8Array, cells: number): void {
  const [front, back] = halvesOf(bitmap);
  scramble(back, front);
  clearSpareBits(bitmap, cells);
  scramble(front, back);
}

function halvesOf(bitmap: Uint8Array): [Uint8Array, Uint8Array] {
  const middle = Math.floor(bitmap.length / 2);
  return [bitmap.subarray(0, middle), bitmap.subarray(middle)];
}

/** XORs `target` with the SHA-1 digests of `key` followed by 0, 1, 2 and so on. Doing it twice undoes it. */
function scramble(target: Uint8Array, key: Uint8Array): void {
  const keyed = createHash('sha1').update(key);
  for (let offset = 0; offset < target.length; offset += SHA1_BYTES) {
    const counter = String(offset / SHA1_BYTES);
    const digest = keyed.copy().update(counter).digest();
    const block = target.subarray(offset, offset + SHA1_BYTES);
    for (let index = 0; index < block.length; index++) block[index] ^= digest[index];
  }
}

function clearSpareBits(bitmap: Uint8Array, cells: number): void {
  bitmap[bitmap.length - 1] &= 0xff << (bitmap.length * 8 - cells);
}
