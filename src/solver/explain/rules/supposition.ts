import type { Cell } from '../../../game/geometry.js';
import { type Evidence, narrowedEvidence } from '../evidence.js';
import { type Clue, overlapsAmong } from '../readings.js';
import {
  type Claim,
  type Contradiction,
  cellsSettledBy,
  type Refutation,
  readingsUsedBy,
  type Step,
  settle,
} from '../step.js';
import { oneNumberSteps, pairSteps, roomToSpare, threeNumberSteps } from './patterns.js';
import { fullestRegions, heldBy } from './regions.js';

const MOST_LINKS = 40;
/** Comparing a number with those it overlaps costs about as much as reading this many. */
export const STEPS_PER_COMPARISON = 8;

/** Supposes the opposite of a goal, and follows up to three numbers at a time until something cannot be met. */
export function refuteOpposite(evidence: Evidence, goal: Claim): Refutation | undefined {
  const supposed = { cell: goal.cell, isMine: !goal.isMine };
  const links: Step[] = [];
  let now = narrowedEvidence({ ...evidence, goals: [] }, new Map([[supposed.cell, supposed.isMine]]));
  while (links.length <= MOST_LINKS && now.budget.steps >= 0) {
    const next = easiestConsequence(now);
    if (!next) return undefined;
    if (!('technique' in next)) return { supposed, links: linksLeadingTo(next, links), contradiction: next };
    links.push(next);
    now = narrowedEvidence(now, settle(new Map(), next));
  }
  return undefined;
}

function easiestConsequence(evidence: Evidence): Step | Contradiction | undefined {
  const { clues, budget } = evidence;
  const unmet = clues.find(({ need, cells }) => need < 0 || need > cells.length);
  if (unmet) return { numbers: [unmet] };
  const single = oneNumberSteps(clues).at(0);
  if (single) return single;
  budget.steps -= clues.length * STEPS_PER_COMPARISON;
  return unmetPair(clues) ?? unmetTotal(evidence) ?? pairSteps(clues).at(0) ?? threeNumberSteps(clues).at(0);
}

function unmetPair(clues: readonly Clue[]): Contradiction | undefined {
  for (const [fewer, others] of overlapsAmong(clues)) {
    const more = others.find((other) => roomToSpare(fewer, other) < 0);
    if (more) return { numbers: [fewer, more] };
  }
  return undefined;
}

function unmetTotal({ clues, total, budget }: Evidence): Contradiction | undefined {
  if (!total) return undefined;
  for (const mines of [true, false]) {
    const { held, regions } = fullestRegions(clues, mines, budget);
    if (held > heldBy(total, mines)) return { numbers: regions, total };
  }
  return undefined;
}

function linksLeadingTo(contradiction: Contradiction, links: readonly Step[]): Step[] {
  const seen = new Set<Cell>();
  const noteCellsSeenBy = (part: Step | Contradiction): void => {
    for (const { knownMines, knownSafe } of readingsUsedBy(part)) {
      for (const cell of [...knownMines, ...knownSafe]) seen.add(cell);
    }
  };
  noteCellsSeenBy(contradiction);
  const leading: Step[] = [];
  for (const link of links.toReversed()) {
    if (!cellsSettledBy(link).some((cell) => seen.has(cell))) continue;
    leading.unshift(link);
    noteCellsSeenBy(link);
  }
  return leading;
}
