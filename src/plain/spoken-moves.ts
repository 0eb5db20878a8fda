// What a move did and how the game stands, which a listener cannot take in at a glance.

import type { Game } from '../game/game.js';
import { type Cell, indexOf, neighboursOf } from '../game/geometry.js';
import type { CellAction } from '../game/moves.js';
import { quickFlagsOf } from '../game/quick-numbers.js';
import { capitalised, plural } from '../wording/grammar.js';
import { whyNothingOpens } from '../wording/idle-moves.js';
import { cellName } from '../wording/names.js';
import { describeCell, rangeName } from './spoken-board.js';

/** More cells than this are summed up, not named. */
const MOST_NAMED = 5;

export type SpokenAction = CellAction | { readonly kind: 'undo' };

/** Call it before a move. What it returns describes that move, once it has been made. */
export function watchMove(game: Game, action: SpokenAction): () => string {
  if (action.kind === 'undo') return watchUndo(game);
  const flags = quickFlagsOf(game, action);
  const reason = whyNothingOpens(game, action);
  if (reason) return () => reason;
  if (action.kind === 'flag' || action.kind === 'question') return () => describeMark(game, action);
  const openBefore = game.grid.openCount;
  const chorded = flags.flatMap((flag) => neighboursOf(game.grid, flag));
  const reach = [...game.targetsOf(action), ...chorded.flatMap((number) => neighboursOf(game.grid, number))];
  return () => {
    const flagged = flags.length > 0 ? [`Flagged ${flags.map(cellName).join('; ')}. ${minesLeft(game)}`] : [];
    const mines = reach.filter((cell) => game.grid.viewOf(cell) === 'exploded');
    const hits = new Set(mines.map((cell) => `${capitalised(cellName(cell))} is a mine.`));
    return [...flagged, ...describeOpened(game, openBefore), ...hits].join(' ');
  };
}

/** In place of the first printout. */
export function introduceBoard(game: Game): string {
  return `${describeStatus(game)}\nTo hear the board, type row 2, around 2 3 or next. Type help for more.`;
}

export function describeStatus(game: Game): string {
  const { height, width, mines } = game.settings;
  const toOpen = height * width - mines - game.grid.openCount;
  const ending = game.isOver ? [`The game is ${game.status}.`] : [];
  const time = game.status === 'ready' ? [] : [`${plural(Math.floor(game.timeMs / 1000), 'second')} played.`];
  return [
    ...ending,
    minesLeft(game),
    `${plural(toOpen, 'safe cell')} to open.`,
    `The board has ${plural(height, 'row')} and ${plural(width, 'column')}.`,
    ...time,
  ].join(' ');
}

function minesLeft({ minesLeft: left }: Game): string {
  return left < 0 ? `${plural(-left, 'more flag')} than mines.` : `${plural(left, 'mine')} left.`;
}

function describeMark(game: Game, cell: Cell): string {
  const change = game.grid.viewOf(cell) === 'flag' ? 'Flagged' : 'Unflagged';
  return `${change} ${cellName(cell)}. ${minesLeft(game)}`;
}

function describeOpened(game: Game, openBefore: number): string[] {
  const { grid } = game;
  const count = grid.openCount - openBefore;
  const opened = `Opened ${plural(count, 'cell')}`;
  if (count > MOST_NAMED) return [`${opened}, ${extentOfOpened(game, openBefore)}.`];
  const cells = Array.from({ length: count }, (_, n) => grid.nthOpened(openBefore + n));
  cells.sort((a, b) => indexOf(grid, a) - indexOf(grid, b));
  return [...(count > 1 ? [`${opened}.`] : []), ...cells.map((cell) => describeCell(game, cell))];
}

function extentOfOpened({ grid }: Game, openBefore: number): string {
  let [top, left, bottom, right] = [grid.height, grid.width, 0, 0];
  for (let n = openBefore; n < grid.openCount; n++) {
    const { row, col } = grid.nthOpened(n);
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  return `within ${rangeName('row', top, bottom)} and ${rangeName('column', left, right)}`;
}

function watchUndo(game: Game): () => string {
  const { moves } = game;
  const openBefore = game.grid.openCount;
  return () => {
    const undone = moves[game.moves.length];
    if (undone.kind === 'idle') return 'Took back a move.';
    const closed = openBefore - game.grid.openCount;
    const effect = closed > 0 ? `Covered ${plural(closed, 'cell')} again.` : describeCell(game, undone);
    return `Took back the move at ${cellName(undone)}. ${effect}`;
  };
}
