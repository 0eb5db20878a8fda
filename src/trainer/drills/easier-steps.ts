import type { Cell } from '../../game/geometry.js';
import type { Position } from '../../game/position.js';
import { chanceOf, type Solved } from '../../solver/count/odds.js';
import { evidenceAround, narrowedEvidence } from '../../solver/explain/evidence.js';
import { easiestStepsFrom } from '../../solver/explain/rules/table.js';
import { type Step, settle } from '../../solver/explain/step.js';
import { difficultyOf, type Technique } from '../../solver/explain/techniques.js';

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
  let evidence = evidenceAround(position, near, (cell) => chanceOf(solved, cell));
  const easier: Step[] = [];
  while (true) {
    const next = easiestStepsFrom(evidence);
    if (next.length === 0 || difficultyOf(next[0].technique) >= difficultyOf(technique))
      return { easier, next };
    easier.push(...next);
    evidence = narrowedEvidence(evidence, next.reduce(settle, new Map()));
  }
}

/** Each once: the prover has one object for a cell. */
export function minesOf(steps: readonly Step[]): Cell[] {
  return [...new Set(steps.flatMap(({ mineCells }) => mineCells))];
}
