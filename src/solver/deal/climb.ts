import { type Cell, type CellIndex, cellAt, indexOf, type Size, windowAround } from '../../game/geometry.js';
import type { Effort, EffortRange } from '../grade/grade.js';
import type { BoardSearch } from './draft.js';
import type { Trials } from './trials.js';

/** A layout that has not got harder in this many moves is given up. */
const PATIENCE = 1500;
/** After this share of the work, moves crowd mines together: a sparse board is hard only where they are close. */
const CROWDING_FROM = 0.1;
const NEAR_A_MINE: Size = { height: 5, width: 5 };
const NEAR_THE_START: Size = { height: 9, width: 9 };

interface Move {
  /** An index into the list of mines. */
  readonly nth: number;
  readonly target: CellIndex;
}

/**
 * Moves one mine at a time, and takes the move back if it makes the board easier or too hard. Returns true
 * once the effort, which starts at `from`, is in the range.
 */
export function climb(trials: Trials, from: Effort, { least, most }: EffortRange): boolean {
  const { mineAt } = trials.layout;
  const mines = [...mineAt.keys()].filter((cell) => mineAt[cell] === 1);
  let effort = from;
  for (let stalled = 0; effort < least && stalled < PATIENCE && trials.spent < 1; stalled++) {
    const { nth, target } = (trials.spent < CROWDING_FROM ? anyMove : crowdingMove)(trials.search, mines);
    if (mineAt[target] || trials.keepClear.includes(target)) continue;
    mineAt[mines[nth]] = 0;
    mineAt[target] = 1;
    const moved = trials.measure(most);
    if (moved === undefined || moved < effort) {
      mineAt[target] = 0;
      mineAt[mines[nth]] = 1;
      continue;
    }
    if (moved > effort) stalled = 0;
    effort = moved;
    mines[nth] = target;
  }
  return effort >= least;
}

function anyMove({ size, random }: BoardSearch, mines: readonly CellIndex[]): Move {
  return { nth: random(mines.length), target: random(size.height * size.width) };
}

/** A mine near the start is moved by choice, or else they would only pile up there. */
function crowdingMove(search: BoardSearch, mines: readonly CellIndex[]): Move {
  const { size, first, random } = search;
  const nearStart = mines.indexOf(cellNear(search, first, NEAR_THE_START));
  const nth = nearStart >= 0 ? nearStart : random(mines.length);
  if (random(2) === 0) return { nth, target: cellNear(search, first, NEAR_THE_START) };
  return { nth, target: cellNear(search, cellAt(size, mines[random(mines.length)]), NEAR_A_MINE) };
}

function cellNear({ size, random }: BoardSearch, centre: Cell, reach: Size): CellIndex {
  const { top, left, height, width } = windowAround(size, centre, reach);
  return indexOf(size, { row: top + random(height), col: left + random(width) });
}
