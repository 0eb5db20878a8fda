import type { Handlers } from '../view.js';
import type { Viewport } from '../widgets/grid/viewport.js';

const JUMP = 5;

type Direction = 'left' | 'down' | 'up' | 'right';
export type CursorAction =
  | Direction
  | `${'up' | 'down'}-${'left' | 'right'}`
  | `jump-${Direction}`
  | 'row-start'
  | 'row-end'
  | 'page-up'
  | 'page-down';
type ListAction = 'next' | 'previous' | 'next-page' | 'previous-page' | 'first' | 'last';

export function cursorHandlers(viewport: Viewport): Handlers<CursorAction> {
  const moveBy = (rows: number, cols: number): void =>
    viewport.moveTo({ row: viewport.cursor.row + rows, col: viewport.cursor.col + cols });
  return {
    left: () => moveBy(0, -1),
    down: () => moveBy(1, 0),
    up: () => moveBy(-1, 0),
    right: () => moveBy(0, 1),
    'up-left': () => moveBy(-1, -1),
    'up-right': () => moveBy(-1, 1),
    'down-left': () => moveBy(1, -1),
    'down-right': () => moveBy(1, 1),
    'jump-left': () => moveBy(0, -JUMP),
    'jump-down': () => moveBy(JUMP, 0),
    'jump-up': () => moveBy(-JUMP, 0),
    'jump-right': () => moveBy(0, JUMP),
    'row-start': () => moveBy(0, -Infinity),
    'row-end': () => moveBy(0, Infinity),
    'page-up': () => moveBy(-viewport.window.height, 0),
    'page-down': () => moveBy(viewport.window.height, 0),
  };
}

/** `moveBy` has to stop at the ends of its list. */
export function listHandlers(
  moveBy: (items: number) => void,
  pageLength: () => number,
): Handlers<ListAction> {
  return {
    next: () => moveBy(1),
    previous: () => moveBy(-1),
    'next-page': () => moveBy(pageLength()),
    'previous-page': () => moveBy(-pageLength()),
    first: () => moveBy(-Infinity),
    last: () => moveBy(Infinity),
  };
}
