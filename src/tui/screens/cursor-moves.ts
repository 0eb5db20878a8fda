import { isNumber } from '../../game/display.js';
import { type Cell, cellAt, indexOf, neighboursOf } from '../../game/geometry.js';
import type { Grid } from '../../game/grid.js';
import type { Viewport } from '../widgets/viewport.js';

const JUMP = 5;
const DIRECTIONS = [
  { name: 'up', letter: 'k', row: -1, col: 0 },
  { name: 'down', letter: 'j', row: 1, col: 0 },
  { name: 'left', letter: 'h', row: 0, col: -1 },
  { name: 'right', letter: 'l', row: 0, col: 1 },
];

/** How far a movement key goes, where a page is `page` rows. Home and End go as far as there is. */
function stepOf(key: string, page: number): Cell {
  if (key === 'home' || key === 'end') return { row: 0, col: key === 'home' ? -Infinity : Infinity };
  if (key === 'pageup' || key === 'pagedown') return { row: key === 'pageup' ? -page : page, col: 0 };
  for (const { name, letter, row, col } of DIRECTIONS) {
    if (key === name || key === letter) return { row, col };
    if (key === `S-${name}` || key === letter.toUpperCase()) return { row: row * JUMP, col: col * JUMP };
  }
  return { row: 0, col: 0 };
}

/** How far a movement key goes along a list, for the caller to clamp. */
export function listStepOf(key: string, page: number): number {
  const { row, col } = stepOf(key, page);
  return row + col;
}

export function moveCursor(viewport: Viewport, key: string): void {
  const { cursor, window } = viewport;
  const step = stepOf(key, window.height);
  viewport.moveTo({ row: cursor.row + step.row, col: cursor.col + step.col });
}

/** The next number in reading order that still has a covered neighbour without a flag. It wraps round. */
export function nextUnfinishedNumber(grid: Grid, from: Cell, direction: 1 | -1): Cell | undefined {
  const cells = grid.height * grid.width;
  const start = indexOf(grid, from);
  for (let steps = 1; steps <= cells; steps++) {
    const cell = cellAt(grid, (start + direction * steps + cells) % cells);
    if (!isNumber(grid.viewOf(cell))) continue;
    if (neighboursOf(grid, cell).some(({ row, col }) => grid.canOpen(row, col))) return cell;
  }
  return undefined;
}
