import type { Line } from '../lines.js';
import { cellsOf } from '../text.js';
import { BITS } from './rows.js';

const ROW_LABEL = /^[\s,;"|]*(\d+|[a-z])[:)]?(?=[\s,;"|])/i;

/**
 * Takes away column numbers, and blanks row numbers or letters. They cannot be cells: along an edge, no mines give
 * counts that rise by one all the way to the corner. Only a board of zeros and ones can look so.
 */
export function withoutLabels(lines: readonly Line[]): readonly Line[] {
  if (lines.every((line) => BITS.test(cellsOf(line)))) return lines;
  const hasRuler = lines.length > 1 && isRuler(lines[0], lines[1]);
  const rows = hasRuler ? lines.slice(1) : lines;
  const mayHaveLabels =
    rows.length > 1 || (hasRuler && cellsOf(rows[0]).length > columnLabels(lines[0]).length);
  const isLabelled = mayHaveLabels && countsUp(rows.map((row) => ROW_LABEL.exec(row.text)?.[1] ?? ''));
  return isLabelled ? rows.map(withoutRowLabel) : rows;
}

/** Whether the line numbers the columns of the row below it. */
export function isRuler(line: Line, below: Line): boolean {
  if (!numbersColumns(line)) return false;
  // The blank cells of a table cannot be counted yet.
  if (line.text.includes('|') && below.text.split('|').length === line.text.split('|').length) return true;
  return [below, withoutRowLabel(below)].some((row) => cellsOf(row).length === columnLabels(line).length);
}

export function numbersColumns(line: Line): boolean {
  if (!/^[\d\s,;"|]+$/.test(line.text)) return false;
  const labels = columnLabels(line);
  return labels.length > 1 && countsUp(labels);
}

function columnLabels(line: Line): string[] {
  const numbers = line.text.match(/\d+/g) ?? [];
  return numbers.length === 1 ? [...numbers[0]] : numbers;
}

/** From 0, 1 or A. Where room is short, only a number's last digit is written. */
function countsUp(labels: readonly string[]): boolean {
  if (/^a$/i.test(labels[0])) {
    return labels.every((label, index) => label.charCodeAt(0) === labels[0].charCodeAt(0) + index);
  }
  const first = Number.parseInt(labels[0], 10);
  const isNext = (label: string, index: number): boolean =>
    [first + index, (first + index) % 10].includes(Number.parseInt(label, 10));
  return first <= 1 && labels.every(isNext);
}

/** Spaces take its place, so that messages still name the right column. */
function withoutRowLabel(line: Line): Line {
  return { ...line, text: line.text.replace(ROW_LABEL, (label) => ' '.repeat(label.length)) };
}
