import type { Solved } from '../count/chances.js';
import { UNKNOWN } from '../deduce/knowledge.js';
import { BIT_COUNT, type PaddedIndex } from '../deduce/padded-board.js';
import { chanceOfBlank } from './prospects.js';

const MOST_NEAR_CELLS = 6;

export function touchedCells({ knowledge, chances }: Solved): PaddedIndex[] {
  return [...chances.frontier.keys()].filter((cell) => knowledge.state[cell] === UNKNOWN);
}

/** Untouched cells two steps from a number. Those with the fewest untouched neighbours tell most about it. */
export function nearCells(solved: Solved): PaddedIndex[] {
  const { knowledge, chances } = solved;
  const touchedAround = new Map<PaddedIndex, number>();
  for (const touched of touchedCells(solved)) {
    for (const cell of knowledge.unknownNeighbours(touched)) {
      if (!chances.frontier.has(cell)) touchedAround.set(cell, (touchedAround.get(cell) ?? 0) + 1);
    }
  }
  const ranked = [...touchedAround].map(([cell, touched]) => {
    const untouched = BIT_COUNT[knowledge.unknownAround[cell]] - touched;
    return { cell, rank: untouched - chanceOfBlank(solved, cell) };
  });
  ranked.sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, MOST_NEAR_CELLS).map(({ cell }) => cell);
}

/** Cells far from any number are alike, so one with the fewest neighbours stands for all: a corner, if any is left. */
export function farCells({ knowledge, chances }: Solved): PaddedIndex[] {
  const isTouched = (cell: PaddedIndex): boolean => chances.frontier.has(cell);
  let best: PaddedIndex | undefined;
  let fewest = Infinity;
  for (const cell of knowledge.cellsIn(UNKNOWN)) {
    const neighbours = BIT_COUNT[knowledge.unknownAround[cell]];
    if (neighbours >= fewest || isTouched(cell) || knowledge.unknownNeighbours(cell).some(isTouched))
      continue;
    // With no neighbour at all, a cell tells nothing.
    if (neighbours > 0) fewest = neighbours;
    if (neighbours > 0 || best === undefined) best = cell;
  }
  return best === undefined ? [] : [best];
}
