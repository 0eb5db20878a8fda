import { InputError } from '../../game/input-error.js';
import { MAX_SIDE } from '../../game/settings.js';
import { type Line, linesOf } from '../lines.js';
import { cellsOf } from '../text.js';
import { fitsWidth, statedSize } from './headings.js';
import { STRAY } from './rows.js';
import { unframed } from './spaces.js';

/** Boards copied from a chat or a forum come inside one. */
const CODE_FENCE = /^\s*```\w*\s*$/;
const MAX_HEADING_LINES = 10;
const MAX_LINE_LENGTH = 16 * MAX_SIDE;

/** Splits the text into runs of lines, each of them a board, its headings, or both. */
export function* blocksOf(text: string, spacesAreCells: boolean): Generator<Line[], void> {
  for (const run of runsOf(text, spacesAreCells)) {
    if (spacesAreCells) yield* splitAtStraySpaces(run);
    else yield run;
  }
}

function* runsOf(text: string, spacesAreCells: boolean): Generator<Line[], void> {
  let run: Line[] = [];
  for (const written of linesOf(text)) {
    checkLimits(written, run);
    if (isTableRule(written.text)) continue;
    const line = spacesAreCells ? unframed(written) : withoutMarkdown(written);
    const isGap = CODE_FENCE.test(written.text) || isBlank(line, spacesAreCells);
    if (run.length > 0 && (isGap || startsNextBoard(line, run, spacesAreCells))) {
      yield run;
      run = [];
    }
    if (!isGap) run.push(line);
  }
  if (run.length > 0) yield run;
}

function checkLimits(line: Line, run: readonly Line[]): void {
  if (line.text.length > MAX_LINE_LENGTH) {
    throw new InputError(`Line ${line.number} is too long: a board has at most ${MAX_SIDE} columns.`);
  }
  if (run.length > MAX_SIDE + MAX_HEADING_LINES) {
    throw new InputError(`Line ${line.number}: a board has at most ${MAX_SIDE} rows.`);
  }
}

/** Dashes alone are not one: they may stand between two boards. */
function isTableRule(text: string): boolean {
  return /^[\s|:+-]+$/.test(text) && text.includes('-') && /[|+]/.test(text);
}

/** Blanks the marks that make a table's cell bold, code or a literal star. */
function withoutMarkdown(line: Line): Line {
  if (!line.text.includes('|')) return line;
  const text = line.text.replace(/(?<=\| ?)\*\*(\w+)\*\*(?= ?\|)/g, '  $1  ').replace(/[`\\]/g, ' ');
  return { ...line, text };
}

function isBlank(line: Line, spacesAreCells: boolean): boolean {
  if (spacesAreCells && /^ +$/.test(line.text)) return false;
  return cellsOf(line) === '' && !line.text.includes('|');
}

/** In the kata's form, the next size line follows straight after the rows that the last one announced. */
function startsNextBoard(line: Line, run: readonly Line[], spacesAreCells: boolean): boolean {
  if (!statedSize(line)) return false;
  const index = run
    .slice(0, MAX_HEADING_LINES)
    .findIndex((heading) => statedSize(heading) || !STRAY.test(heading.text));
  const size = index < 0 ? undefined : statedSize(run[index]);
  const firstRow = run.at(index + 1);
  if (!firstRow || size?.height !== run.length - index - 1) return false;
  const cells = cellsOf(firstRow);
  const fitsAsRow =
    cells !== firstRow.text.trim() && cells.length === size.width && cellsOf(line).length === size.width;
  return fitsWidth(firstRow, size.width, spacesAreCells) && !fitsAsRow;
}

/** A line of spaces is a row of safe cells only if it is as long as the rows with mines. */
function* splitAtStraySpaces(run: readonly Line[]): Generator<Line[], void> {
  const width = run.findLast(({ text }) => text.includes('*'))?.text.length;
  let block: Line[] = [];
  for (const line of run) {
    if (line.text.length === width || line.text.trim() !== '') {
      block.push(line);
    } else if (block.length > 0) {
      yield block;
      block = [];
    }
  }
  if (block.length > 0) yield block;
}
