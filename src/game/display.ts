import type { Game } from './game.js';
import { type Cell, neighboursOf, type Window } from './geometry.js';
import type { CellView, Grid } from './grid.js';
import type { CellAction } from './moves.js';

/** What a front end draws: a loss shows the mines, and a win flags them. */
export function displayBoard(game: Game, window?: Window): CellView[][] {
  if (!game.isOver) return game.grid.displayGrid(window);
  const rows = game.grid.displayGridData(window);
  if (game.status === 'lost') return rows;
  return rows.map((row) => row.map((view) => (view === 'mine' ? 'flag' : view)));
}

export function isNumber(view: CellView): view is number {
  return typeof view === 'number' && view > 0;
}

/** What picking a cell means in live play: a chord on a number, and a reveal anywhere else. */
export function pick(grid: Grid, { row, col }: Cell): CellAction {
  return { kind: isNumber(grid.viewOf({ row, col })) ? 'chord' : 'reveal', row, col };
}

/** What marking a cell means. With question marks on, a flag becomes one before it is removed. */
export function nextMark(grid: Grid, { row, col }: Cell, questionMarks = false): CellAction {
  return { kind: questionMarks && grid.viewOf({ row, col }) === 'flag' ? 'question' : 'flag', row, col };
}

/** The clicks that leave a flag on a cell that has none. The first on a question mark only takes it away. */
export function clicksToFlag(grid: Grid, { row, col }: Cell): CellAction[] {
  const click: CellAction = { kind: 'flag', row, col };
  return grid.viewOf(click) === 'question' ? [click, click] : [click];
}

/** A number's covered neighbours that have no flag. It is unfinished while it has any. 0 for any other cell. */
export function cellsToSettle(grid: Grid, cell: Cell): number {
  if (!isNumber(grid.viewOf(cell))) return 0;
  return neighboursOf(grid, cell).filter(({ row, col }) => grid.canOpen(row, col)).length;
}
