import type { Part } from '../deduce/frontier.js';
import type { Knowledge } from '../deduce/knowledge.js';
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
