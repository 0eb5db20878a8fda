import type { Part } from '../deduce/frontier.js';
import type { Knowledge } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { type Budget, isSweep, type Layer, type Sweep, sweepPart } from './sweep.js';

/**
 * Proves each cell that is the same in every arrangement of its part, whatever the mine total. Returns
 * the sweeps, less those that the budget did not reach.
 */
export function proveForcedCells(knowledge: Knowledge, parts: readonly Part[], budget: Budget): Sweep[] {
  const sweeps = parts.map((part) => sweepPart(part, budget)).filter(isSweep);
  for (const { layers } of sweeps) {
    for (const layer of layers) proveIfForced(knowledge, layer);
  }
  return sweeps;
}

function proveIfForced(knowledge: Knowledge, { cells, edges }: Layer): void {
  const { mines } = edges[0];
  const isAllOrNone = mines === 0 || mines === cells.length;
  if (!isAllOrNone || edges.some((edge) => edge.mines !== mines)) return;
  for (const cell of cells) knowledge.prove(cell, mines > 0);
}

/** How many mines the chosen cells of a part hold, if that is the same in every arrangement. */
export function fixedMines(
  { layers, states }: Sweep,
  isChosen: (cell: PaddedIndex) => boolean = () => true,
): number | undefined {
  const minesBefore = new Array<number | undefined>(states);
  minesBefore[0] = 0;
  for (const { cells, edges } of layers) {
    const chosen = cells.filter(isChosen).length;
    for (const { from, to, mines } of edges) {
      // Any of a group's cells can hold its mines.
      const most = Math.min(chosen, mines);
      const fewest = Math.max(0, mines - (cells.length - chosen));
      const total = (minesBefore[from] as number) + most;
      minesBefore[to] ??= total;
      if (fewest < most || minesBefore[to] !== total) return undefined;
    }
  }
  return minesBefore[states - 1];
}

/** Bit `k` is set if some arrangement has `k` mines. */
export function possibleMineCounts({ layers, states }: Sweep<unknown>): bigint {
  const counts = new Array<bigint>(states).fill(0n);
  counts[0] = 1n;
  for (const { edges } of layers) {
    for (const { from, to, mines } of edges) counts[to] |= counts[from] << BigInt(mines);
  }
  return counts[states - 1];
}
