import type { Cell } from '../../game/geometry.js';
import type { Budget } from '../count/sweep.js';
import { isUpToDate, reread, type Settled } from './readings.js';
import { stepsLike } from './rules/table.js';
import { cellsSettledBy, lengthOf, readingsUsedBy, type Step, settle } from './step.js';

const STEPS_PER_RETAKE = 50_000;

/** What a proof is for. */
export interface Aim {
  readonly cell: Cell;
  readonly isFlagged: (cell: Cell) => boolean;
  /** What is settled before the first step. */
  readonly given?: Settled;
}

/**
 * Drops every step that the others can do without. One that only reduces a pattern to an easier one
 * stays, and so does one that lets a number count a flag, as the player would.
 */
export function withoutUnusedSteps(steps: readonly Step[], aim: Aim, budget: Budget): Step[] | undefined {
  let proof = replay(steps, aim, budget);
  for (let lengthBefore = Infinity; proof && proof.length < lengthBefore; ) {
    lengthBefore = proof.length;
    for (let index = proof.length - 2; index >= 0; index--) {
      if (budget.steps < 0) return undefined;
      proof = replay(proof.toSpliced(index, 1), aim, budget) ?? proof;
    }
  }
  return proof;
}

/**
 * Takes the steps again, each knowing only what those before it settle. Returns nothing if they no longer
 * reach the cell.
 */
function replay(steps: readonly Step[], aim: Aim, budget: Budget): Step[] | undefined {
  const settled = new Map(aim.given);
  const replayed: Step[] = [];
  for (const step of steps) {
    budget.steps--;
    const isSame = readingsUsedBy(step).every((reading) => isUpToDate(reading, settled));
    if (!isSame && cellsSettledBy(step).every((cell) => settled.has(cell))) continue;
    const taken = isSame ? step : retake(step, settled, aim);
    if (!taken) return undefined;
    replayed.push(taken);
    if (settle(settled, taken).has(aim.cell)) return replayed;
  }
  return undefined;
}

/** Finds a step from the same numbers with what is now settled, unless it would be harder to follow. */
function retake(step: Step, settled: Settled, { isFlagged }: Aim): Step | undefined {
  const losesAFlag =
    step.technique !== 'all-mines' && flagsCountedBy(step, isFlagged).some((cell) => !settled.has(cell));
  if (losesAFlag) return undefined;
  const [cell] = cellsSettledBy(step);
  const budget = { steps: STEPS_PER_RETAKE };
  const found = stepsLike(step, {
    clues: step.numbers.map((clue) => reread(clue, settled)),
    total: step.total && reread(step.total, settled),
    goals: [{ cell, isMine: step.mineCells.includes(cell) }],
    budget,
  });
  if (budget.steps < 0) return undefined;
  return found.find(
    (other) => other.numbers.length === step.numbers.length && lengthOf(other) <= lengthOf(step),
  );
}

function flagsCountedBy(step: Step, isFlagged: Aim['isFlagged']): Cell[] {
  return readingsUsedBy(step).flatMap(({ knownMines }) => knownMines.filter(isFlagged));
}
