import { type Cell, indexOf, type Window } from '../game/geometry.js';
import type { Position } from '../game/position.js';
import type { Impossibility, Odds } from '../solver/count/odds.js';
import { asciiCell } from './ascii-cells.js';
import { boardTable } from './board-table.js';
import { percent } from './figures.js';
import { capitalised } from './grammar.js';
import { cellName } from './names.js';

const ODDS_LEGEND = 'Odds of a mine in percent; ok is proved safe, ** a proved mine.';
export const ESTIMATE_NOTE = 'Too hard to count exactly: the figures are estimates.';

/** Always two characters, which tells it from an open number. */
export function oddsLabel(chance: number): string {
  if (chance === 0) return 'ok';
  if (chance === 1) return '**';
  if (chance < 0.005) return '<1';
  return String(Math.min(99, Math.round(chance * 100))).padStart(2, '0');
}

export function describeCellOdds(cell: Cell, chance: number, exact: boolean): string {
  const name = capitalised(cellName(cell));
  if (Number.isNaN(chance)) return `${name} is open.`;
  if (chance === 0) return `${name} is certainly safe (0%).`;
  if (chance === 1) return `${name} is certainly a mine (100%).`;
  return `${name}: ${exact ? '' : 'an estimated '}${percent(chance, 2)} chance of a mine.`;
}

export function describeUntouched(chance: number): string {
  return Number.isNaN(chance) ? '' : `Cells that no number touches: ${percent(chance)} each.`;
}

export function oddsTable(position: Position, { chances, exact }: Odds, window: Window): string {
  const rows = Array.from({ length: window.height }, (_, row) =>
    Array.from({ length: window.width }, (_, col) => {
      const index = indexOf(position, { row: window.top + row, col: window.left + col });
      return Number.isNaN(chances[index]) ? asciiCell(position.numbers[index]) : oddsLabel(chances[index]);
    }),
  );
  return [boardTable(rows, window), ODDS_LEGEND, ...(exact ? [] : [ESTIMATE_NOTE])].join('\n');
}

export function describeImpossibility(position: Position, reason: Impossibility): string {
  if (reason.impossible === 'total') {
    return `The position is impossible: its numbers cannot be met with a mine total of ${position.mines}.`;
  }
  const number = `the ${position.numbers[indexOf(position, reason.number)]} at ${cellName(reason.number)}`;
  const cause =
    reason.impossible === 'alone' ? 'by the covered cells around it' : 'together with the numbers near it';
  return `The position is impossible: ${number} cannot be met ${cause}.`;
}
