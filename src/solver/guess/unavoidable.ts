import { fixedMines } from '../count/certainties.js';
import { chanceAt, ROUNDING, type Solved } from '../count/chances.js';
import { type Budget, isSweep, type Layer, sweepPart } from '../count/sweep.js';
import type { Part } from '../deduce/frontier.js';
import { type Knowledge, OPEN, SAFE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { cellsOfPart, regionsAround } from './regions.js';

const MAY_SHOW_A_NUMBER: readonly number[] = [UNKNOWN, SAFE, OPEN];
const MOST_CELLS_TRIED = 100;

/**
 * The region around the guessed cells, if no move elsewhere can tell anything about it. Returns nothing if in
 * doubt.
 */
export function unavoidableRegion(
  knowledge: Knowledge,
  guessed: readonly PaddedIndex[],
  budget: Budget,
): PaddedIndex[] | undefined {
  for (const region of regionsAround(knowledge, guessed[0], budget)) {
    const cells = cellsOfPart(region);
    if (guessed.every((cell) => cells.has(cell)) && isCutOff(knowledge, region, cells, budget))
      return [...cells];
  }
  return undefined;
}

/**
 * If the mine total and every number outside count the same mines in each arrangement of the region,
 * any arrangement can be swapped for another without showing. That holds however the region was chosen.
 */
function isCutOff(
  knowledge: Knowledge,
  region: Part,
  cells: ReadonlySet<PaddedIndex>,
  budget: Budget,
): boolean {
  const views = viewsFromOutside(knowledge, cells);
  if (!views) return false;
  const sweep = sweepPart(region, budget);
  if (!isSweep(sweep) || fixedMines(sweep) === undefined || sweep.layers.some(isSafe)) return false;
  return views.every((seen) => fixedMines(sweep, (cell) => seen.includes(cell)) !== undefined);
}

/**
 * What each cell outside sees of the region. Returns nothing if one sees a single cell, and so would give it
 * away.
 */
function viewsFromOutside(
  { board, state }: Knowledge,
  cells: ReadonlySet<PaddedIndex>,
): PaddedIndex[][] | undefined {
  const views = new Map<PaddedIndex, PaddedIndex[]>();
  for (const inside of cells) {
    for (const outside of board.around(inside)) {
      if (cells.has(outside) || views.has(outside) || !MAY_SHOW_A_NUMBER.includes(state[outside])) continue;
      const seen = board.around(outside).filter((cell) => cells.has(cell));
      if (seen.length === 1) return undefined;
      views.set(outside, seen);
    }
  }
  return [...views.values()];
}

function isSafe({ edges }: Layer): boolean {
  return edges.every(({ mines }) => mines === 0);
}

/** The cells of a 50/50 that nothing can resolve: a pair, a chain of pairs or a box. */
export function findFiftyFifty(solved: Solved, budget: Budget): PaddedIndex[] | undefined {
  const { knowledge, chances } = solved;
  const isEven = (cell: PaddedIndex): boolean => Math.abs(chanceAt(solved, cell) - 0.5) < ROUNDING;
  for (const cell of [...chances.frontier.keys()].filter(isEven).slice(0, MOST_CELLS_TRIED)) {
    const region = unavoidableRegion(knowledge, [cell], budget);
    if (region?.every(isEven)) return region;
  }
  return undefined;
}
