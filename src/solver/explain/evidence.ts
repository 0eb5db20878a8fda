import {
  type Cell,
  type CellIndex,
  cellAt,
  indexOf,
  nearestFirst,
  visitNeighbours,
  type Window,
  windowAround,
} from '../../game/geometry.js';
import { COVERED, type Position } from '../../game/position.js';
import type { Solved } from '../count/chances.js';
import { chanceOf } from '../count/odds.js';
import type { Budget } from '../count/sweep.js';
import { type Clue, narrowed, type Reading, type Settled } from './readings.js';
import type { Claim } from './step.js';

const FIRST_WINDOW_SIDE = 64;
const MOST_CLUES = 1500;
/** With more covered cells than this, nobody could follow a count of them. */
const MOST_CELLS_COUNTED = 2000;
const PROVING_STEPS = 1_500_000;

/** What a technique has to work on. */
export interface Evidence {
  readonly clues: readonly Clue[];
  /** Left out where the mine total may not be used. */
  readonly total?: Reading;
  /** What is known to be provable, most wanted first. The costly techniques try nothing else. */
  readonly goals: readonly Claim[];
  readonly budget: Budget;
  /** The mines that were seen to go off. They need no step, and the readings already count them. */
  readonly given?: Settled;
}

/** The numbers near a cell, which on the classic levels is all of them, with only the seen mines settled. */
export function evidenceAround(position: Position, centre: Cell, solved: Solved): Evidence {
  const cells = new Map<CellIndex, Cell>();
  const cellFor = (index: CellIndex): Cell => {
    const cell = cells.get(index) ?? cellAt(position, index);
    cells.set(index, cell);
    return cell;
  };
  const clues = nearestClues(position, centre, cellFor);
  const covered = fewCoveredCells(position)?.map(cellFor);
  const total = covered && { need: position.mines, cells: covered, knownMines: [], knownSafe: [] };
  const goals = nearestFirst([...cells.values()], centre)
    .filter((cell) => [0, 1].includes(chanceOf(solved, cell)))
    .map((cell) => ({ cell, isMine: chanceOf(solved, cell) === 1 }));
  const evidence = { clues, total, goals, budget: { steps: PROVING_STEPS } };
  if (!position.seenMines) return evidence;
  const given = new Map(position.seenMines.map((index) => [cellFor(index), true]));
  return { ...narrowedEvidence(evidence, given), given };
}

/** Numbers that are met and have no undecided cell left are dropped. */
export function narrowedEvidence({ clues, total, goals, budget }: Evidence, settled: Settled): Evidence {
  budget.steps -= clues.length;
  return {
    clues: clues
      .map((clue) => narrowed(clue, settled))
      .filter(({ need, cells }) => need !== 0 || cells.length > 0),
    total: total && narrowed(total, settled),
    goals: goals.filter(({ cell }) => !settled.has(cell)),
    budget,
  };
}

function nearestClues(position: Position, centre: Cell, cellFor: (index: CellIndex) => Cell): Clue[] {
  for (let side = FIRST_WINDOW_SIDE; ; side *= 2) {
    const clues = cluesIn(position, windowAround(position, centre, { height: side, width: side }), cellFor);
    const coversBoard = side >= Math.max(position.height, position.width);
    if (coversBoard || clues.length >= MOST_CLUES) return nearestFirst(clues, centre).slice(0, MOST_CLUES);
  }
}

function cluesIn(position: Position, window: Window, cellFor: (index: CellIndex) => Cell): Clue[] {
  const clues: Clue[] = [];
  for (let row = window.top; row < window.top + window.height; row++) {
    for (let col = window.left; col < window.left + window.width; col++) {
      const index = indexOf(position, { row, col });
      const digit = position.numbers[index];
      if (digit === COVERED) continue;
      const cells: Cell[] = [];
      visitNeighbours(position, index, (neighbour) => {
        if (position.numbers[neighbour] === COVERED) cells.push(cellFor(neighbour));
      });
      if (cells.length > 0)
        clues.push({ row, col, digit, need: digit, cells, knownMines: [], knownSafe: [] });
    }
  }
  return clues;
}

function fewCoveredCells({ numbers }: Position): CellIndex[] | undefined {
  const covered: CellIndex[] = [];
  for (let index = numbers.indexOf(COVERED); index >= 0; index = numbers.indexOf(COVERED, index + 1)) {
    if (covered.push(index) > MOST_CELLS_COUNTED) return undefined;
  }
  return covered;
}
