import type { Position } from '../../game/position.js';
import { isSweep, sweepPart } from '../count/sweep.js';
import { type Clue, cluesLinkedTo } from './clues.js';
import type { Proof } from './simple-proofs.js';

const STEPS_PER_TRY = 100_000;
const MOST_CLUES_TO_TRIM = 256;

/** For a cell that the numbers prove safe without the mine total: numbers that do so, none of them spare. */
export function chainProof(position: Position, cell: number): Proof {
  let clues = cluesLinkedTo(position, cell, 8);
  for (let most = 16; !provesSafe(clues, cell) && clues.length === most / 2; most *= 2) {
    clues = cluesLinkedTo(position, cell, most);
  }
  if (clues.length <= MOST_CLUES_TO_TRIM) {
    for (const clue of clues.toReversed()) {
      const without = clues.filter((other) => other !== clue);
      if (provesSafe(without, cell)) clues = without;
    }
  }
  return {
    cell,
    argument: { rule: 'chain' },
    numbers: clues.map((clue) => clue.source),
    mines: [],
    support: [],
  };
}

function provesSafe(clues: readonly Clue[], cell: number): boolean {
  const supposeMine = { source: cell, need: 1, cells: [cell] };
  const result = sweepPart([...clues, supposeMine], { steps: STEPS_PER_TRY });
  return result !== 'too-hard' && !isSweep(result);
}
