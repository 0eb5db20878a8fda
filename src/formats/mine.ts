import { cellAt } from '../game/geometry.js';
import { type Layout, layoutOf, neighbourCounts } from '../game/layout.js';
import { COVERED, type FlaggedPosition } from '../game/position.js';
import { InputError } from '../input/input-error.js';
import { checkLayout, checkSides } from './contents.js';
import { cellsOf, extraRow, linesOf, readRows, writeRows } from './lines.js';

const HEADER = /^\s*(\d+)x(\d+)x(\d+)[ \t]*(?:[\r\n]|$)/i;
/** Besides the format's own letters, the signs that people type. */
const COVERED_GLYPHS = 'Hh.#_xX';
const MARKED_GLYPHS = 'F?Mm*';
const ALPHABET = `012345678${COVERED_GLYPHS}${MARKED_GLYPHS}`;

export function looksLikeMine(text: string): boolean {
  return HEADER.test(text);
}

export function readMine(text: string): FlaggedPosition {
  const header = HEADER.exec(text);
  if (!header) throw new InputError('A .mine file starts with WIDTHxHEIGHTxMINES, such as 30x16x99.');
  const [width, height, mines] = header.slice(1).map(Number);
  checkSides(height, width);

  const lines = linesOf(text);
  let line = lines.next().value;
  while (line?.text.trim() === '') line = lines.next().value;

  const numbers = new Int8Array(height * width).fill(COVERED);
  const flags: number[] = [];
  readRows(lines, { height, width }, ALPHABET, (index, character) => {
    if (/\d/.test(character)) numbers[index] = Number(character);
    else if (MARKED_GLYPHS.includes(character)) flags.push(index);
  });
  // The format lets other lines follow, but a row among them means that the header is wrong.
  for (const line of lines) {
    const cells = cellsOf(line);
    if (cells.length === width && [...cells].every((cell) => ALPHABET.includes(cell))) throw extraRow(line);
  }
  return { height, width, mines, numbers, flags };
}

/** A position is a playable board only when it marks every mine. */
export function layoutOfPosition({ height, width, mines, flags, numbers }: FlaggedPosition): Layout {
  if (flags.length !== mines) {
    throw new InputError(
      `This position marks ${flags.length} of its ${mines} mines, so its layout is unknown.`,
    );
  }
  const mineAt = new Uint8Array(height * width);
  for (const index of flags) mineAt[index] = 1;
  const layout = checkLayout(layoutOf(height, width, mineAt));
  const wrong = neighbourCounts(layout).findIndex(
    (count, index) => numbers[index] !== COVERED && numbers[index] !== count,
  );
  if (wrong < 0) return layout;
  const { row, col } = cellAt(layout, wrong);
  throw new InputError(
    `The ${numbers[wrong]} at row ${row + 1}, column ${col + 1} does not match the marked mines.`,
  );
}

export function writeMine(position: FlaggedPosition): string {
  const flags = new Set(position.flags);
  const rows = writeRows(position, (index) => {
    if (position.numbers[index] !== COVERED) return String(position.numbers[index]);
    return flags.has(index) ? 'F' : 'H';
  });
  return `${position.width}x${position.height}x${position.mines}\n${rows}`;
}
