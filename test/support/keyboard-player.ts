// A player who never guesses and sees all that single numbers say. Of the useful moves nearby, it makes the one
// that settles the most cells for each press.
import { cellsToSettle, pick } from '../../src/game/display.js';
import { cellAt, indexOf, neighboursOf, sameCell } from '../../src/game/geometry.js';
import { clicksOf, quickFlagsOf } from '../../src/game/quick-numbers.js';
import { findHint } from '../../src/solver/explain/hint.js';
import { cursorHandlers } from '../../src/tui/keys/movement.js';
import { boardKeys } from '../../src/tui/keys/tables.js';
import { NumberTour } from '../../src/tui/play/number-tour.js';
import { Viewport } from '../../src/tui/widgets/grid/viewport.js';

const MOST_TABS = 4;
/** It looks no further than this many presses past the nearest useful move. */
const DETOUR = 1;
const isDiagonal = (action) => /^(up|down)-/.test(action);

/** The keypad's key for an action, where it has one. */
export function keyFor(action) {
  const keys = boardKeys.find((group) => action in group.keys).keys[action];
  return keys.find((key) => /^\d$/.test(key)) ?? keys.at(-1);
}

/** The flags that a quick number places, and the cells that it can be seen to open. */
function settledByQuickNumber({ grid }, mines) {
  const isMine = (cell) => grid.viewOf(cell) === 'flag' || mines.some((mine) => sameCell(mine, cell));
  const around = mines
    .flatMap((mine) => neighboursOf(grid, mine))
    .filter((cell) => grid.viewOf(cell) === neighboursOf(grid, cell).filter(isMine).length)
    .flatMap((number) => neighboursOf(grid, number));
  return new Set(around.filter(({ row, col }) => grid.canOpen(row, col)).map((cell) => indexOf(grid, cell)))
    .size;
}

/** For each cell where a key is of use: its action, and how many cells that settles. */
function usefulMoves(game, cursor) {
  const { grid, settings } = game;
  const moves = new Map();
  const offer = (cell, action, settles = 1) => moves.set(indexOf(grid, cell), { action, settles });
  for (let index = 0; index < grid.height * grid.width; index++) {
    const number = cellAt(grid, index);
    if (cellsToSettle(grid, number) === 0) continue;
    const safe = game.targetsOf(pick(grid, number));
    if (safe.length > 0) offer(number, 'open', safe.length);
    if (safe.length === 1) offer(safe[0], 'open');
    const quickFlags = quickFlagsOf(game, pick(grid, number));
    if (quickFlags.length > 0) offer(number, 'open', settledByQuickNumber(game, quickFlags));
    const unopened = neighboursOf(grid, number).filter((cell) => typeof grid.viewOf(cell) !== 'number');
    if (settings.quickNumbers || unopened.length !== grid.viewOf(number)) continue;
    for (const mine of unopened) if (grid.viewOf(mine) !== 'flag') offer(mine, 'flag');
  }
  if (moves.size === 0) offer(findHint(game.position, cursor), 'open');
  return moves;
}

/** The shortest route to every cell, nearest first. */
function routesByArrows(grid, cursor, diagonals) {
  const viewport = new Viewport(grid, cursor);
  viewport.resize(grid);
  const steps = Object.entries(cursorHandlers(viewport)).filter(
    ([action]) => diagonals || !isDiagonal(action),
  );
  const routes = new Map([[indexOf(grid, cursor), []]]);
  for (const [index, route] of routes) {
    for (const [action, step] of steps) {
      viewport.moveTo(cellAt(grid, index));
      step();
      const reached = indexOf(grid, viewport.cursor);
      if (!routes.has(reached)) routes.set(reached, [...route, action]);
    }
  }
  return [...routes];
}

/** The tour itself is left as it was. */
function routesByTab(tour, cursor) {
  const trial = Object.assign(new NumberTour(tour.grid), { visited: new Map(tour.visited) });
  const routes = [];
  for (let cell = trial.next(cursor); cell && routes.length < MOST_TABS; cell = trial.next(cell)) {
    routes.push([indexOf(tour.grid, cell), Array(routes.length + 1).fill('next-number')]);
  }
  return routes;
}

/** Makes its next move. Returns the actions that reach and make it, and the cell where that is. Tab needs a `tour`. */
export function playNextMove(game, cursor, { diagonals, tour }) {
  const moves = usefulMoves(game, cursor);
  const routes = [
    ...routesByArrows(game.grid, cursor, diagonals),
    ...(tour ? routesByTab(tour, cursor) : []),
  ];
  const useful = routes.filter(([index]) => moves.has(index));
  const fewest = Math.min(...useful.map(([, route]) => route.length));
  const worth = ([index, route]) => moves.get(index).settles / (route.length + 1);
  const [[index, route]] = useful
    .filter(([, { length }]) => length <= fewest + DETOUR)
    .sort((a, b) => worth(b) - worth(a));
  if (route[0] === 'next-number') route.reduce((from) => tour.next(from), cursor);

  const cell = cellAt(game.grid, index);
  const { action } = moves.get(index);
  for (const click of clicksOf(game, action === 'flag' ? { kind: 'flag', ...cell } : pick(game.grid, cell))) {
    game.play({ ...click, timeMs: 0 });
  }
  return { cell, actions: [...route, action] };
}
