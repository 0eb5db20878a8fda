import { clicksToFlag, isNumber } from './display.js';
import type { Game } from './game.js';
import { type Cell, neighboursOf } from './geometry.js';
import { isMark } from './grid.js';
import type { Action, CellAction } from './moves.js';

/** What opening a number flags under quick numbers: its covered neighbours, if all of them must be mines. */
export function quickFlagsOf({ grid, settings, isOver }: Game, action: Action): Cell[] {
  if (!settings.quickNumbers || isOver || action.kind !== 'chord') return [];
  const unopened = neighboursOf(grid, action).filter((cell) => isMark(grid.viewOf(cell)));
  return unopened.length === grid.viewOf(action)
    ? unopened.filter((cell) => grid.viewOf(cell) !== 'flag')
    : [];
}

/** The ordinary clicks that an action comes to. Each must be played before the next is asked for. */
export function* clicksOf(game: Game, action: Action): Generator<Action> {
  const mines = quickFlagsOf(game, action);
  if (mines.length === 0) yield action;
  let follows = false;
  for (const click of flagsAndChords(game, mines)) {
    yield follows ? { ...click, follows } : click;
    follows = true;
  }
}

function* flagsAndChords(game: Game, mines: readonly Cell[]): Generator<CellAction> {
  const { grid } = game;
  const numbers = mines
    .flatMap((mine) => neighboursOf(grid, mine))
    .filter((cell) => isNumber(grid.viewOf(cell)));
  for (const mine of mines) yield* clicksToFlag(grid, mine);
  for (const number of numbers) {
    const chord: CellAction = { kind: 'chord', ...number };
    if (!game.isOver && game.targetsOf(chord).length > 0) yield chord;
  }
}
