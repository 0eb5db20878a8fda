import type { Evidence } from '../evidence.js';
import type { Reading } from '../readings.js';
import { type Claim, cellsSettledBy, type Step } from '../step.js';
import { stepsByContradiction } from './contradiction.js';
import { fullestRegions, heldBy } from './regions.js';

const MOST_GOALS = 16;

export function sumSteps(evidence: Evidence): Step[] {
  const { total } = evidence;
  if (!total) return [];
  const sums: Step[] = [];
  for (const goal of evidence.goals.slice(0, MOST_GOALS)) {
    const isReached = sums.some((step) => cellsSettledBy(step).includes(goal.cell));
    const sum = isReached ? undefined : sumStep(evidence, total, goal);
    if (sum) sums.push(sum);
  }
  return sums;
}

/** Suppositions that leave too many mines, or too few. */
export function miscountSteps(evidence: Evidence): Step[] {
  if (!evidence.total) return [];
  return stepsByContradiction(evidence.goals.slice(0, MOST_GOALS).map((goal) => ({ goal, evidence })));
}

/** If regions hold all the mines left, the rest is safe. If they hold all the safe cells, it is mines. */
function sumStep({ clues, budget }: Evidence, total: Reading, { cell, isMine }: Claim): Step | undefined {
  const elsewhere = clues.filter((clue) => !clue.cells.includes(cell));
  const { held, regions } = fullestRegions(elsewhere, !isMine, budget);
  if (held !== heldBy(total, !isMine)) return undefined;
  const inRegions = new Set(regions.flatMap(({ cells }) => cells));
  const rest = total.cells.filter((other) => !inRegions.has(other));
  return {
    technique: 'count',
    numbers: regions,
    total,
    safeCells: isMine ? [] : rest,
    mineCells: isMine ? rest : [],
  };
}
