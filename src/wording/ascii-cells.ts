import type { CellView } from '../game/grid.js';

export const ASCII_CELLS: Readonly<Record<Exclude<CellView, number>, string>> = {
  covered: '.',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: '!',
  'wrong-flag': 'X',
};

export function asciiCell(view: CellView): string {
  if (typeof view !== 'number') return ASCII_CELLS[view];
  return view === 0 ? ' ' : String(view);
}
