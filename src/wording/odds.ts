import { indexOf, type Window } from '../game/geometry.js';
import type { Position } from '../game/position.js';
import type { Odds } from '../solver/count/odds.js';
import { asciiCell, boardTable } from './board-table.js';

const ODDS_LEGEND = 'Odds of a mine in percent; ok is proved safe, ** a proved mine.';
export const ESTIMATE_NOTE = 'Too hard to count exactly: the figures are estimates.';

/** Always two characters, which tells it from an open number. */
export function oddsLabel(chance: number): string {
  if (chance === 0) return 'ok';
  if (chance === 1) return '**';
  if (chance < 0.005) return '<1';
  return String(Math.min(99, Math.round(chance * 100))).padStart(2, '0');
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
