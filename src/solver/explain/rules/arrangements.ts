import type { Cell } from '../../../game/geometry.js';
import { possibleMineCounts } from '../../count/certainties.js';
import { isSweep, sweepPart } from '../../count/sweep.js';
import type { Evidence } from '../evidence.js';
import type { Claim } from '../step.js';

/**
 * Whether a goal holds in every arrangement of mines that fits the numbers, and the total if that is
 * given. False too when the budget does not reach.
 */
export function holdsInEveryArrangement({ clues, total, budget }: Evidence, goal: Claim): boolean {
  if (budget.steps < 0) return false;
  const opposite = { source: goal.cell, need: goal.isMine ? 0 : 1, cells: [goal.cell] };
  const part = [opposite, ...clues.map((clue) => ({ source: clue, need: clue.need, cells: clue.cells }))];
  const sweep = sweepPart<Cell>(part, budget);
  if (sweep === 'too-hard') return false;
  if (!isSweep(sweep)) return true;
  if (!total) return false;

  const elsewhere = total.cells.length - new Set(part.flatMap(({ cells }) => cells)).size;
  const counts = possibleMineCounts(sweep);
  for (let mines = Math.max(total.need - elsewhere, 0); mines <= total.need; mines++) {
    if ((counts >> BigInt(mines)) & 1n) return false;
  }
  return true;
}
