import { type Cell, cellAt } from '../../game/geometry.js';
import type { FlaggedPosition, Position } from '../../game/position.js';
import type { Solved } from '../../solver/count/chances.js';
import { oddsOf } from '../../solver/count/odds.js';
import { evidenceAround, narrowedEvidence } from '../../solver/explain/evidence.js';
import { easiestStepsFrom } from '../../solver/explain/rules/table.js';
import { type Step, settle } from '../../solver/explain/step.js';
import { difficultyOf, type Technique } from '../../solver/explain/techniques.js';
import type { Drill } from './drill.js';

export interface Groundwork {
  /** All that the easier techniques settle without opening a cell. */
  readonly easier: readonly Step[];
  /** The easiest steps that are left after those. */
  readonly next: readonly Step[];
}

export function groundworkFor(
  technique: Technique,
  position: Position,
  solved: Solved,
  near: Cell,
): Groundwork {
  let evidence = evidenceAround(position, near, solved);
  const easier: Step[] = [];
  while (true) {
    const next = easiestStepsFrom(evidence);
    if (next.length === 0 || difficultyOf(next[0].technique) >= difficultyOf(technique))
      return { easier, next };
    easier.push(...next);
    evidence = narrowedEvidence(evidence, next.reduce(settle, new Map()));
  }
}

/** Lists each mine once. A set is enough for that, since the prover has one object for each cell. */
export function minesOf(steps: readonly Step[]): Cell[] {
  return [...new Set(steps.flatMap(({ mineCells }) => mineCells))];
}

export function provableCells(
  position: FlaggedPosition,
  solved: Solved,
): Pick<Drill, 'safeCells' | 'mineCells'> {
  const { chances } = oddsOf(solved);
  const given = new Set(position.flags);
  const safeCells: Cell[] = [];
  const mineCells: Cell[] = [];
  for (let index = 0; index < chances.length; index++) {
    if (chances[index] === 0) safeCells.push(cellAt(position, index));
    if (chances[index] === 1 && !given.has(index)) mineCells.push(cellAt(position, index));
  }
  return { safeCells, mineCells };
}
