import { frontierParts, type Part } from '../deduce/frontier.js';
import { type Knowledge, MINE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { combine, type Distribution } from './combine.js';
import { estimate, logOddsOf } from './estimate.js';
import { type Budget, isSweep, sweepPart } from './sweep.js';
import { chanceFrom, Tally } from './tally.js';

/** Chances that differ by less than this are the same. */
export const ROUNDING = 1e-9;
const COUNTING_STEPS = 2_000_000;
/** Combining costs the square of the range of the frontier's mine counts, so that range is limited. */
const WIDEST_SPREAD = 6000;
const TERMS_PER_STEP = 10;
const STEPS_PER_UPDATE = 2;
const CELLS_COPIED_PER_STEP = 100;
const STEPS_PER_NUMBER = 2;

/** Each part gets this much even once the budget is spent, so that a hard part does not spoil easy ones. */
const STEPS_PER_CONSTRAINT = 100;
/** Adding up weights is this much cheaper than finding a state. */
const SLOTS_PER_STEP = 8;
/** Gathering and ordering a part is reported as work, but is not taken from the budget. */
const SETUP_PER_PART = 15;
const SETUP_PER_CONSTRAINT = 5;

/** The chance of a mine in each unknown cell. It is exactly 0 or 1 only where that is proved. */
export interface Chances {
  readonly exact: boolean;
  readonly frontier: ReadonlyMap<PaddedIndex, number>;
  /** The chance of a mine in each cell that no number touches. */
  readonly untouched: number;
  /** The log of the number of layouts that fit, if exact. */
  readonly logWays: number;
  /** About how much work it all took, for callers that count many positions. */
  readonly steps: number;
}

/** A position, and the chances that were counted for it. */
export interface Solved {
  readonly knowledge: Knowledge;
  readonly chances: Chances;
}

/** No layout fits: either this number cannot be met, or the mine total cannot. */
export interface Conflict {
  readonly unmet: PaddedIndex | 'total';
}

interface CountedFrontier {
  readonly tallies: readonly Tally[];
  readonly hard: readonly Part[];
  readonly countedCells: number;
  readonly steps: number;
}

/** Each part counted by itself, before the mine total ties them together. */
export interface CountedBoard extends CountedFrontier {
  /** The distributions are in the same order as the tallies. */
  readonly distributions: readonly Distribution[];
  /** False if the position is too hard to count. */
  readonly canCombine: boolean;
}

export function computeChances(
  knowledge: Knowledge,
  budget: Budget = { steps: COUNTING_STEPS },
): Chances | Conflict {
  const board = countBoard(knowledge, budget);
  if ('unmet' in board) return board;
  return (board.canCombine ? exactChances : estimatedChances)(knowledge, board);
}

/**
 * Counts one of many supposed positions that share a budget, and charges for the copy of the board that
 * it was made on. Returns nothing if no layout fits, or if it is too hard to count, which spends the budget.
 */
export function countSupposed(knowledge: Knowledge, budget: Budget): Chances | undefined {
  const { board, numbers } = knowledge;
  budget.steps -= board.length / CELLS_COPIED_PER_STEP + STEPS_PER_NUMBER * numbers.length;
  if (budget.steps < 0) return undefined;
  const chances = computeChances(knowledge, { steps: budget.steps });
  if ('unmet' in chances) return undefined;
  budget.steps = chances.exact ? budget.steps - chances.steps : -1;
  return chances.exact ? chances : undefined;
}

export function countBoard(knowledge: Knowledge, budget: Budget): CountedBoard | Conflict {
  knowledge.deduce();
  const { unmet, minesLeft, unknownCount } = knowledge;
  if (unmet !== undefined) return { unmet };
  if (minesLeft < 0 || minesLeft > unknownCount) return { unmet: 'total' };

  const frontier = countParts(knowledge, budget);
  if ('unmet' in frontier) return frontier;
  let fewest = 0;
  let most = 0;
  for (const tally of frontier.tallies) {
    fewest += tally.fewestMines;
    most += tally.mostMines;
  }
  if (fewest > minesLeft || most + unknownCount - frontier.countedCells < minesLeft)
    return { unmet: 'total' };

  return {
    ...frontier,
    distributions: frontier.tallies.map((tally) => tally.count()),
    canCombine: frontier.hard.length === 0 && most - fewest <= WIDEST_SPREAD,
  };
}

/** Throws on a conflict, since knowledge that comes from a real board cannot have one. */
export function solveRealBoard(knowledge: Knowledge, budget?: Budget): Solved {
  const chances = computeChances(knowledge, budget);
  if ('unmet' in chances) throw new Error('The solver found a conflict on a real board');
  return { knowledge, chances };
}

export function chanceAt({ knowledge, chances }: Solved, cell: PaddedIndex): number {
  if (knowledge.state[cell] !== UNKNOWN) return knowledge.state[cell] === MINE ? 1 : 0;
  return chances.frontier.get(cell) ?? chances.untouched;
}

export function lowestChance({ knowledge, chances }: Solved): number {
  if (knowledge.nextSafeCell() !== undefined) return 0;
  const hasUntouchedCells = knowledge.unknownCount > chances.frontier.size;
  let lowest = hasUntouchedCells ? chances.untouched : 1;
  for (const chance of chances.frontier.values()) lowest = Math.min(lowest, chance);
  return lowest;
}

/** Adds what the count made certain to the knowledge. Returns false if that is nothing. */
export function learnCertainties(solved: Solved): boolean {
  const { knowledge, chances } = solved;
  const unknownBefore = knowledge.unknownCount;
  const untouchedAreCertain = chances.untouched === 0 || chances.untouched === 1;
  for (const cell of untouchedAreCertain ? knowledge.cellsIn(UNKNOWN) : chances.frontier.keys()) {
    const chance = chanceAt(solved, cell);
    const isNews = (chance === 0 || chance === 1) && knowledge.state[cell] === UNKNOWN;
    if (isNews) knowledge.prove(cell, chance === 1);
  }
  return knowledge.unknownCount < unknownBefore;
}

function exactChances(
  knowledge: Knowledge,
  { tallies, distributions: counted, countedCells, steps }: CountedBoard,
): Chances | Conflict {
  const untouchedCells = knowledge.unknownCount - countedCells;
  const { logWays, logOutside, logUntouched } = combine(counted, untouchedCells, knowledge.minesLeft);
  if (logWays === -Infinity) return { unmet: 'total' };

  const frontier = new Map<PaddedIndex, number>();
  const precise = tallies.map((tally, index) => tally.writeChances(logOutside[index], frontier));
  const logLarger = Math.max(logUntouched.mine, logUntouched.safe);
  const weightOf = (log: number): number =>
    log === -Infinity ? 0 : Math.exp(log - logLarger) || Number.MIN_VALUE;
  const untouched =
    untouchedCells > 0 ? chanceFrom(weightOf(logUntouched.mine), weightOf(logUntouched.safe)) : Number.NaN;
  const spread = counted.reduce((sum, part) => sum + part.logWays.length - 1, 0);
  return {
    exact: precise.every(Boolean),
    frontier,
    untouched,
    logWays,
    steps: steps + spread ** 2 / TERMS_PER_STEP,
  };
}

function estimatedChances(
  knowledge: Knowledge,
  { tallies, distributions: counted, hard, countedCells, steps }: CountedBoard,
): Chances {
  const {
    logOdds,
    untouchedChance,
    hardChances: frontier,
    updates,
  } = estimate({
    hard: hard.flat(),
    counted,
    countedCells,
    unknown: knowledge.unknownCount,
    mines: knowledge.minesLeft,
  });
  for (const [index, tally] of tallies.entries()) {
    const logOutside = counted[index].logWays.map((_, k) => k * logOdds);
    tally.writeChances(logOutside, frontier);
  }
  return {
    exact: false,
    frontier,
    untouched: untouchedChance,
    logWays: Number.NaN,
    steps: steps + updates * STEPS_PER_UPDATE,
  };
}

/**
 * An estimate whose cost does not grow with the board: it counts these few numbers alone, and gives every
 * other cell the density of the mines that are left.
 */
export function estimateFrom(knowledge: Knowledge, numbers: Part, budget: Budget): Chances {
  const { minesLeft, unknownCount } = knowledge;
  const stepsBefore = budget.steps;
  const frontier = new Map<PaddedIndex, number>();
  const sweep = numbers.length > 0 ? sweepPart(numbers, budget) : 'too-hard';
  if (isSweep(sweep)) {
    const logOdds = logOddsOf(minesLeft, unknownCount);
    const tally = new Tally(sweep, logOdds);
    const logOutside = tally.count().logWays.map((_, mines) => mines * logOdds);
    tally.writeChances(logOutside, frontier);
  }
  return {
    exact: false,
    frontier,
    untouched: minesLeft / unknownCount,
    logWays: Number.NaN,
    steps: stepsBefore - budget.steps,
  };
}

/** Counts the parts, smallest first. Those that the budget does not cover are listed as hard. */
function countParts(knowledge: Knowledge, budget: Budget): CountedFrontier | Conflict {
  const logTilt = logOddsOf(knowledge.minesLeft, knowledge.unknownCount);
  const tallies: Tally[] = [];
  const hard: Part[] = [];
  let countedCells = 0;
  let steps = 0;
  for (const part of frontierParts(knowledge).sort((a, b) => a.length - b.length)) {
    budget.steps = Math.max(budget.steps, Math.min(part.length, 100) * STEPS_PER_CONSTRAINT);
    const stepsLeft = budget.steps;
    const sweep = sweepPart(part, budget);
    if (sweep !== 'too-hard' && !isSweep(sweep)) return sweep;
    const tally = sweep === 'too-hard' ? undefined : new Tally(sweep, logTilt);
    if (!tally || tally.cost > budget.steps * SLOTS_PER_STEP) {
      hard.push(part);
    } else {
      budget.steps -= Math.floor(tally.cost / SLOTS_PER_STEP);
      tallies.push(tally);
      countedCells += tally.cells;
    }
    steps += stepsLeft - budget.steps + SETUP_PER_PART + SETUP_PER_CONSTRAINT * part.length;
  }
  return { tallies, hard, countedCells, steps };
}
