import { type Cell, distance, nearestFirst } from '../../game/geometry.js';
import { Derivation } from './derivation.js';
import { type Evidence, narrowedEvidence } from './evidence.js';
import { withoutUnusedSteps } from './pruning.js';
import { oneNumberSteps } from './rules/patterns.js';
import { shownSteps } from './shown-steps.js';
import { cellsSettledBy, hardestOf, lengthOf, type Step } from './step.js';
import { difficultyOf } from './techniques.js';

const MOST_STEPS = 500;
const MOST_DRAFTS = 100;
const MOST_PRUNED = 10;
const MOST_CLEARED_BY_FLAGS = 3;
const PRUNING_STEPS = 1_000_000;
/** Once one proof is pruned, the other drafts share only this many steps. */
const STEPS_FOR_RIVALS = 1000;

/** Steps in order, of which the last settles the cell. */
export interface Proof {
  readonly cell: Cell;
  readonly steps: readonly Step[];
}

export interface ProofRequest {
  readonly isWanted: (cell: Cell) => boolean;
  readonly isFlagged: (cell: Cell) => boolean;
  readonly near: Cell;
}

interface Effort {
  readonly difficulty: number;
  readonly length: number;
  readonly away: number;
}

/**
 * For any wanted cell, the proof whose hardest step on screen is easiest, then the shortest, then the
 * nearest. Returns nothing if every proof is too long to find or to follow.
 */
export function findProof(evidence: Evidence, request: ProofRequest): Proof | undefined {
  const proof = easiestInFull(evidence, request);
  if (proof && effortOf(proof, request).difficulty <= difficultyOf('all-found')) return proof;
  // The steps that prove a flagged mine are hidden, so a cell that flags clear may be the easiest on screen.
  const rivals = cellsClearedByFlags(evidence, request).map((cell) =>
    easiestInFull(evidence, { ...request, isWanted: (other) => other === cell }),
  );
  const proofs = [proof, ...rivals].filter((found) => found !== undefined);
  return bestFirst(proofs, request).at(0);
}

function cellsClearedByFlags(evidence: Evidence, { isWanted, isFlagged, near }: ProofRequest): Cell[] {
  const flags = evidence.goals.filter(({ cell, isMine }) => isMine && isFlagged(cell));
  if (flags.length === 0) return [];
  const { clues } = narrowedEvidence(evidence, new Map(flags.map(({ cell }) => [cell, true])));
  const cleared = new Set(oneNumberSteps(clues).flatMap(({ safeCells }) => safeCells));
  return nearestFirst([...cleared].filter(isWanted), near).slice(0, MOST_CLEARED_BY_FLAGS);
}

function easiestInFull(evidence: Evidence, request: ProofRequest): Proof | undefined {
  const { isWanted, isFlagged, near } = request;
  const wanted = evidence.goals.filter(({ cell }) => isWanted(cell));
  const others = evidence.goals.filter(({ cell }) => !isWanted(cell));
  const derivation = new Derivation({ ...evidence, goals: [...wanted, ...others] });
  const drafts = derivation
    .advanceUntil(isWanted)
    .slice(0, MOST_DRAFTS)
    .map((last) => ({
      cell: nearestFirst(cellsSettledBy(last).filter(isWanted), near)[0],
      steps: derivation.leadingTo(last),
    }))
    .filter(({ steps }) => steps.length <= MOST_STEPS);

  const proofs: Proof[] = [];
  const budget = { steps: PRUNING_STEPS };
  for (const draft of bestFirst(drafts, request).slice(0, MOST_PRUNED)) {
    const steps = withoutUnusedSteps(
      draft.steps,
      { cell: draft.cell, isFlagged, given: evidence.given },
      budget,
    );
    if (!steps) continue;
    proofs.push({ cell: draft.cell, steps });
    budget.steps = Math.min(budget.steps, STEPS_FOR_RIVALS);
  }
  return bestFirst(proofs, request).at(0);
}

function bestFirst(proofs: readonly Proof[], request: ProofRequest): Proof[] {
  const measured = proofs.map((proof) => ({ proof, ...effortOf(proof, request) }));
  measured.sort((a, b) => a.difficulty - b.difficulty || a.length - b.length || a.away - b.away);
  return measured.map(({ proof }) => proof);
}

function effortOf({ cell, steps }: Proof, { isFlagged, near }: ProofRequest): Effort {
  const shown = shownSteps(steps, cell, isFlagged);
  return {
    difficulty: difficultyOf(hardestOf(shown).technique),
    length: shown.reduce((length, step) => length + lengthOf(step), 0),
    away: distance(cell, near),
  };
}
