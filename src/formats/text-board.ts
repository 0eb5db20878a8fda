import { type Cell, indexOf } from '../game/geometry.js';
import { InputError } from '../game/input-error.js';
import { layoutOf } from '../game/layout.js';
import { MAX_SIDE } from '../game/settings.js';
import { addBoard, type Board, checkLayout, checkSides } from './contents.js';
import { type Line, linesOf } from './lines.js';
import { strayCharacter, writeRows } from './text.js';

const CELLS = /[*.Ss0-8]/g;
/** Spreadsheets put quotes around cells. */
const SEPARATORS = /[\s,;"]/g;
const STRAY = /[^*.Ss0-8\s,;"]/;
const EMPTY_FIELD = /[*.Ss0-8]"? *[,;\t] *(?:"")?[,;\t][ ,;\t"]*[*.Ss0-8]/;
const SIZE_LINE = /^[\s,;"]*(\d+)[\s,;"x\u00d7]+(\d+)[\s,;"]*$/;
/** Boards copied from a chat or a forum come inside one. */
const CODE_FENCE = /^\s*```\w*\s*$/;
const EXPECTED = 'Use * for a mine, . for a safe cell and S for the start.';

const MAX_HEADING_LINES = 10;
const MAX_LINE_LENGTH = 16 * MAX_SIDE;

/** Reads every board in the text. Blank lines separate them. */
export function readTextBoards(text: string): Board[] {
  const boards: Board[] = [];
  let heading: Line | undefined;
  for (const block of blocksOf(text)) {
    const firstRow = block.findIndex((_, index) => !isHeading(block, index));
    heading = block[(firstRow < 0 ? block.length : firstRow) - 1] ?? heading;
    if (firstRow < 0) continue;
    const board = readBoard(block.slice(firstRow));
    if (heading) checkStatedSize(heading, board);
    addBoard(boards, board);
    heading = undefined;
  }
  if (boards.length > 0) return boards;
  if (heading && STRAY.test(heading.text))
    throw strayCharacter(heading, heading.text.search(STRAY), EXPECTED);
  throw new InputError(`The file holds no board. ${EXPECTED}`);
}

export function writeTextBoard({ layout, start }: Board): string {
  const startIndex = start && indexOf(layout, start);
  return writeRows(layout, (index) => {
    if (layout.mineAt[index]) return '*';
    return index === startIndex ? 'S' : '.';
  });
}

function* blocksOf(text: string): Generator<Line[], void> {
  let block: Line[] = [];
  for (const line of linesOf(text)) {
    if (line.text.length > MAX_LINE_LENGTH) {
      throw new InputError(`Line ${line.number} is too long: a board has at most ${MAX_SIDE} columns.`);
    }
    if (block.length > MAX_SIDE + MAX_HEADING_LINES) {
      throw new InputError(`Line ${line.number}: a board has at most ${MAX_SIDE} rows.`);
    }
    if (cellsOf(line) !== '' && !CODE_FENCE.test(line.text)) {
      block.push(line);
    } else if (block.length > 0) {
      yield block;
      block = [];
    }
  }
  if (block.length > 0) yield block;
}

function cellsOf(line: Line): string {
  return line.text.replace(SEPARATORS, '');
}

/** Tells a title or size line from a row, so that a first row with a typing slip is not dropped in silence. */
function isHeading(block: readonly Line[], index: number): boolean {
  const cells = cellsOf(block[index]);
  const below = block.at(index + 1);
  const fitsAsRow = below !== undefined && cellsOf(below).length === cells.length;
  const size = SIZE_LINE.exec(block[index].text);
  if (size) {
    const statesSize = Number(size[1]) === block.length - index - 1 && Number(size[2]) === cells.length;
    return statesSize || !fitsAsRow;
  }
  return STRAY.test(cells) && !isMistypedRow(block[index], fitsAsRow);
}

function isMistypedRow(line: Line, fitsAsRow: boolean): boolean {
  const cells = cellsOf(line);
  const starsAndDots = cells.match(/[*.]/g)?.length ?? 0;
  const hasWords = /^#\s|[a-z]{3}/i.test(line.text);
  if (hasWords) return fitsAsRow && /[*.]{2}/.test(cells);
  if (!fitsAsRow) return starsAndDots * 2 >= cells.length;
  return starsAndDots > 0 || (cells.match(CELLS)?.length ?? 0) * 2 >= cells.length;
}

function readBoard(rows: readonly Line[]): Board {
  const width = cellsOf(rows[0]).length;
  checkSides(rows.length, width);
  const mineAt = new Uint8Array(rows.length * width);
  let start: Cell | undefined;
  for (const [row, line] of rows.entries()) {
    checkRow(line, width);
    const cells = cellsOf(line).toUpperCase();
    for (let col = 0; col < width; col++) {
      if (cells[col] === '*') mineAt[row * width + col] = 1;
      if (cells[col] !== 'S') continue;
      if (start) throw new InputError(`${placeOf(line, col)}: a second S. A board has at most one start.`);
      start = { row, col };
    }
  }
  return { layout: checkLayout(layoutOf(rows.length, width, mineAt)), start };
}

function checkRow(line: Line, width: number): void {
  const stray = line.text.search(STRAY);
  if (stray >= 0) throw strayCharacter(line, stray, EXPECTED);
  const gap = line.text.search(EMPTY_FIELD);
  if (gap >= 0) throw new InputError(`Line ${line.number}, column ${gap + 3}: an empty cell. ${EXPECTED}`);
  const { length } = cellsOf(line);
  if (length === width) return;
  const place = placeOf(line, Math.min(length, width));
  throw new InputError(`${place}: this row has ${length} cells, but the first row has ${width}.`);
}

function placeOf(line: Line, col: number): string {
  const offset = [...line.text.matchAll(CELLS)].at(col)?.index ?? line.text.trimEnd().length;
  return `Line ${line.number}, column ${offset + 1}`;
}

function checkStatedSize(heading: Line, { layout }: Board): void {
  const size = SIZE_LINE.exec(heading.text);
  if (!size || (Number(size[1]) === layout.height && Number(size[2]) === layout.width)) return;
  throw new InputError(
    `Line ${heading.number} says ${size[1]} rows and ${size[2]} columns, ` +
      `but the board has ${layout.height} and ${layout.width}.`,
  );
}
