// Rulers and row labels count up from 0, 1 or A. They cannot be cells: along an edge, no mines give counts that
// rise by one all the way to the corner. Only a board of zeros and ones can look so, and it has no labels.
import { cellsOf, type Line } from '../lines.js';
import { BITS, cellsAcross, fieldsOf, STRAY } from './cells.js';

const ROW_LABEL = /^[\s,;"|]*(\d+|[a-z])[:)]?(?=[\s,;"|])/i;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The same array if the board has neither. */
export function withoutLabels(lines: readonly Line[]): readonly Line[] {
  const columns = rulerAt(lines, 0);
  const rows = columns && !areBits(lines) ? lines.slice(1) : lines;
  if (!hasRowLabels(rows)) return rows;
  const isWiderThanRuler = columns !== undefined && cellsAcross(rows[0]) > columns;
  return isWiderThanRuler || (rows.length > 1 && !areBits(rows)) ? rows.map(withoutRowLabel) : rows;
}

/** How many columns the line at `index` names, if it is a ruler. Above row labels, its corner may hold a word. */
export function rulerAt(lines: readonly Line[], index: number): number | undefined {
  const fields = fieldsOf(lines[index]);
  const labels = fields.length === 1 ? fields[0].split('') : fields;
  const below = lines.at(index + 1);
  if (!below || labels.length < 2) return undefined;
  const hasCorner = labels.length > 2 && STRAY.test(labels[0]) && countsUp(labels.slice(1));
  if (!hasCorner && !countsUp(labels)) return undefined;
  if (![below, withoutRowLabel(below)].some((row) => cellsAcross(row) === labels.length)) return undefined;
  if (!hasCorner) return labels.length;
  const rows = lines.slice(index + 1);
  return rows.length > 1 && hasRowLabels(rows) ? labels.length - 1 : undefined;
}

function areBits(lines: readonly Line[]): boolean {
  return lines.every((line) => BITS.test(cellsOf(line)));
}

function hasRowLabels(rows: readonly Line[]): boolean {
  return ROW_LABEL.test(rows[0].text) && countsUp(rows.map(({ text }) => ROW_LABEL.exec(text)?.[1] ?? ''));
}

/** Where room is short, only a number's last digit is written. After Z, people go on in many ways. */
function countsUp(labels: readonly string[]): boolean {
  if (/^a$/i.test(labels[0])) {
    return labels.slice(0, LETTERS.length).every((label, index) => label.toLowerCase() === LETTERS[index]);
  }
  const first = Number(labels[0]);
  const isNext = (label: string, index: number): boolean =>
    /^\d+$/.test(label) && [first + index, (first + index) % 10].includes(Number(label));
  return first <= 1 && labels.every(isNext);
}

/** Spaces take its place, so that messages still name the right column. */
function withoutRowLabel(line: Line): Line {
  return { ...line, text: line.text.replace(ROW_LABEL, (label) => ' '.repeat(label.length)) };
}
