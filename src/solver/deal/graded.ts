import { type Cell, type CellIndex, cellAt, indexOf, type Size, windowAround } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { Grade } from '../../game/rules.js';
import { type Effort, type EffortRange, effortsOf, gradeOf } from '../grade/grade.js';
import type { BoardSearch } from './draft.js';
import { isTooThinFor } from './grade-limits.js';
import { dealNoGuess, drawingIsAffordable } from './no-guess.js';
import { Trials } from './trials.js';

/** The share of the work that goes on drawing, before any mine is moved. */
const DRAWING_SHARE = 0.4;
const DRAWS_BEFORE_REPAIR = 100;

/** A layout that has not got harder in this many moves is given up. */
const PATIENCE = 1500;
/** After this share of the work, moves crowd mines together: a sparse board is hard only where they are close. */
const CROWDING_FROM = 0.1;
const NEAR_A_MINE: Size = { height: 5, width: 5 };
const NEAR_THE_START: Size = { height: 9, width: 9 };

/** Deals a board that has the grade from the first cell, or nothing if it finds none within its limits. */
export function dealGraded(search: BoardSearch, grade: Grade): Layout | undefined {
  if (isTooThinFor(search.size, grade)) return undefined;
  const trials = new Trials(search);
  const range = effortsOf[grade];
  const canDraw = drawingIsAffordable(search.size);
  // Evil boards are too rare to wait for: one in thousands, on every level.
  if (canDraw && grade !== 'evil' && drawFairly(trials, range)) return trials.layout;

  while (trials.spent < 1) {
    const drawn = canDraw ? drawSolvable(trials, range) : undefined;
    const effort = drawn ?? drawAndRepair(trials, range);
    if (effort !== undefined && climb(trials, effort, range)) return trials.layout;
  }
  const isNarrow = Math.min(search.size.height, search.size.width) <= 2;
  return grade === 'easy' && isNarrow ? ungradedIfEasy(search) : undefined;
}

/** On narrow boards, repairing with pairs succeeds more often than with single numbers, and ends easy anyway. */
function ungradedIfEasy(search: BoardSearch): Layout | undefined {
  const layout = dealNoGuess(search);
  return layout && gradeOf(layout, search.first).grade === 'easy' ? layout : undefined;
}

/** Gives every layout of the grade the same chance. */
function drawFairly(trials: Trials, { least, most }: EffortRange): boolean {
  while (trials.spent < DRAWING_SHARE) {
    trials.draw();
    const effort = trials.measure(most);
    if (effort !== undefined && effort >= least) return true;
  }
  return false;
}

function drawSolvable(trials: Trials, { most }: EffortRange): Effort | undefined {
  for (let draw = 0; draw < DRAWS_BEFORE_REPAIR && trials.spent < 1; draw++) {
    trials.draw();
    const effort = trials.measure(most);
    if (effort !== undefined) return effort;
  }
  return undefined;
}

function drawAndRepair(trials: Trials, { most }: EffortRange): Effort | undefined {
  trials.draw();
  trials.repair(most);
  return trials.measure(most);
}

interface Move {
  /** An index into the list of mines. */
  readonly nth: number;
  readonly target: CellIndex;
}

/**
 * Moves one mine at a time, and takes the move back if it makes the board easier or too hard. Returns true
 * once the effort, which starts at `from`, is in the range.
 */
function climb(trials: Trials, from: Effort, { least, most }: EffortRange): boolean {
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

/**
 * Moves a mine next to another or towards the start. It prefers to take one from near the start, so that
 * mines do not pile up there.
 */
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
