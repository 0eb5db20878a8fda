import { type Cell, centreOf, indexOf } from '../../src/game/geometry.js';
import type { Position } from '../../src/game/position.js';
import type { Solved } from '../../src/solver/count/chances.js';
import { solveRealPosition } from '../../src/solver/count/odds.js';
import { evidenceAround, narrowedEvidence } from '../../src/solver/explain/evidence.js';
import { easiestStepsFrom } from '../../src/solver/explain/rules/table.js';
import type { Step } from '../../src/solver/explain/step.js';

/**
 * The single steps of the easiest technique that settles anything, once the given mines are known. Only
 * those that are provable count. Of chains and counts it gives the shortest few.
 */
export function easiestSteps(
  position: Position,
  knownMines: readonly Cell[],
  solved: Solved = solveRealPosition(position),
): Step[] {
  const evidence = evidenceAround(position, centreOf(position), solved);
  const known = new Set(knownMines.map((cell) => indexOf(position, cell)));
  const given = evidence.goals.filter(({ cell, isMine }) => isMine && known.has(indexOf(position, cell)));
  return easiestStepsFrom(narrowedEvidence(evidence, new Map(given.map(({ cell }) => [cell, true]))));
}
