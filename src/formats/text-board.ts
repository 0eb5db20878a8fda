// The grammar of text boards, and the file that holds each rule. docs/reference/files.md states it for players.
//
//   file    = { gap | heading | board }
//   gap     = blank line | code fence              here
//   heading = title | size                         text-board/headings.ts
//   board   = [ ruler ] row { row }                text-board/labels.ts
//   row     = [ label ] cell { [ spacer ] cell }   text-board/rows.ts
//   cell    = mine | safe | number | start         text-board/cells.ts
//
// A rule gives each line its part, and each board is read once: no reading is tried and then taken back.
import { indexOf } from '../game/geometry.js';
import { MAX_SIDE } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { type Board, readEach } from './contents.js';
import { type Line, linesOf, strayCharacter, writeRows } from './lines.js';
import { boardOfRows, FORMS, STRAY, STRAY_OR_X } from './text-board/cells.js';
import { checkSize, isHeading, type SizeLine, sizeIn, startsNextBoard } from './text-board/headings.js';
import { rowsOf } from './text-board/rows.js';

const CODE_FENCE = /^\s*```\w*\s*$/;
/** Under a table's header, or around a box. Dashes alone are none: they may stand between two boards. */
const TABLE_RULE = /^(?=[\s|:+-]+$)(?=.*-).*[|+]/;
/** Quotes or a box show where a row of spaces starts and ends. */
const FRAMED = /^\s*(["|])([^"|]*)\1,?\s*$/;
const MAX_BLOCK_LINES = MAX_SIDE + 10;
const MAX_LINE_LENGTH = 16 * MAX_SIDE;

/** The lines of one board. */
interface Drawing {
  readonly size?: SizeLine;
  readonly lines: readonly Line[];
}

export function readTextBoards(text: string): Board[] {
  const spacesAreCells = mayUseSpaces(text);
  const read = ({ size, lines }: Drawing): Board => {
    const board = boardOfRows(rowsOf(lines, spacesAreCells, size?.width));
    if (size) checkSize(size, board.layout);
    return board;
  };
  return readEach(() => drawingsIn(text, spacesAreCells), read);
}

export function writeTextBoard({ layout, start }: Board): string {
  const startIndex = start && indexOf(layout, start);
  return writeRows(layout, (index) => {
    if (layout.mineAt[index]) return '*';
    return index === startIndex ? 'S' : '.';
  });
}

/** Spaces can be safe cells only in a text with no other sign for them, and no other spacer. */
function mayUseSpaces(text: string): boolean {
  if (!text.includes(' ') || !text.includes('*')) return false;
  for (const framed of linesOf(text)) {
    const line = unframed(framed);
    if (line.text.includes('|') && line.text.includes('*')) return false;
    const isRow = /[*.\d]/.test(line.text) && !STRAY_OR_X.test(line.text) && !sizeIn(line);
    if (isRow && /[^*s1-8 ]/i.test(line.text)) return false;
  }
  return true;
}

/** At least one. A size holds for the next board, across gaps and titles. */
function* drawingsIn(text: string, spacesAreCells: boolean): Generator<Drawing, void> {
  let size: SizeLine | undefined;
  let title: Line | undefined;
  let isEmpty = true;
  for (const block of blocksIn(text, spacesAreCells)) {
    let first = 0;
    for (; first < block.length && isHeading(block, first, spacesAreCells); first++) {
      const stated = sizeIn(block[first]);
      if (!stated) title ??= block[first];
      else if (size) throw noBoardUnder(size);
      else if (!endsKata(stated)) size = stated;
    }
    if (first === block.length) continue;
    yield { size, lines: block.slice(first) };
    size = undefined;
    isEmpty = false;
  }
  if (isEmpty && title) throw strayCharacter(title, title.text.search(STRAY), FORMS);
  if (size) throw noBoardUnder(size);
  if (isEmpty) throw new InputError(`The file holds no board. ${FORMS}`);
}

function endsKata({ height, width }: SizeLine): boolean {
  return height === 0 && width === 0;
}

function noBoardUnder({ line }: SizeLine): InputError {
  return new InputError(`Line ${line.number} gives a size, but no board follows it. ${FORMS}`);
}

/** The runs of lines between gaps. Each holds headings, a board, or both. */
function* blocksIn(text: string, spacesAreCells: boolean): Generator<Line[], void> {
  let block: Line[] = [];
  for (const written of linesOf(text)) {
    checkLimits(written, block);
    // Most lines are such rows, and a file may have millions.
    if (/^[*.][^|]*$/.test(written.text)) {
      block.push(written);
      continue;
    }
    if (TABLE_RULE.test(written.text)) continue;
    const line = spacesAreCells ? unframed(written) : withoutMarkdown(written);
    const mayBeRow = /[^\s,;"]/.test(line.text) || (spacesAreCells && /^ +$/.test(line.text));
    const isGap = !mayBeRow || CODE_FENCE.test(written.text);
    if (block.length > 0 && (isGap || startsNextBoard(line, block, spacesAreCells))) {
      yield* spacesAreCells ? splitAtStraySpaces(block) : [block];
      block = [];
    }
    if (!isGap) block.push(line);
  }
  yield* spacesAreCells ? splitAtStraySpaces(block) : [block];
}

/** A line of spaces is a row of safe cells only if it is as long as the rows with mines. */
function splitAtStraySpaces(lines: readonly Line[]): Line[][] {
  const width = lines.findLast(({ text }) => text.includes('*'))?.text.length;
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (line.text.length === width || line.text.trim() !== '') blocks[blocks.length - 1].push(line);
    else blocks.push([]);
  }
  return blocks;
}

function checkLimits({ number, text }: Line, block: readonly Line[]): void {
  if (text.length > MAX_LINE_LENGTH) {
    throw new InputError(`Line ${number} is too long: a board has at most ${MAX_SIDE} columns.`);
  }
  if (block.length > MAX_BLOCK_LINES) {
    throw new InputError(`Line ${number}: a board has at most ${MAX_SIDE} rows.`);
  }
}

function unframed(line: Line): Line {
  const inside = FRAMED.exec(line.text)?.[2];
  return inside === undefined ? line : { ...line, text: inside };
}

/** Blanks the marks that make a table's cell bold, code or a literal star. */
function withoutMarkdown(line: Line): Line {
  if (!line.text.includes('|')) return line;
  const text = line.text.replace(/(?<=\| ?)\*\*(\w+)\*\*(?= ?\|)/g, '  $1  ').replace(/[`\\]/g, ' ');
  return { ...line, text };
}
