import { sameCell } from '../../../game/geometry.js';
import type { Evidence } from '../evidence.js';
import type { Clue } from '../readings.js';
import { type Claim, lengthOf, type Step } from '../step.js';
import { holdsInEveryArrangement } from './arrangements.js';
import { refuteOpposite } from './supposition.js';

/** Trimming is the costly part, so only the most promising suppositions get it. */
const MOST_TRIMMED = 5;

/** A goal, and the part of the evidence that may bear on it. */
export interface Lead {
  readonly goal: Claim;
  readonly evidence: Evidence;
}

/**
 * Steps that prove a goal by showing that its opposite cannot be, with no number to spare. If none can
 * be told link by link, one that rests on trying every arrangement.
 */
export function stepsByContradiction(leads: readonly Lead[]): Step[] {
  const promising = leads.flatMap((lead) => withNumbersUsed(lead) ?? []);
  promising.sort((a, b) => a.evidence.clues.length - b.evidence.clues.length);
  const steps = promising.slice(0, MOST_TRIMMED).map((lead) => stepFor(trimmed(lead, isRefutable)));
  const told = steps.filter((step) => step.refutation !== 'every-arrangement');
  if (told.length > 0) return told.sort((a, b) => lengthOf(a) - lengthOf(b));

  const provable = leads.find(({ evidence, goal }) => holdsInEveryArrangement(evidence, goal));
  return provable ? [stepFor(provable)] : [];
}

function isRefutable(evidence: Evidence, goal: Claim): boolean {
  return refuteOpposite(evidence, goal) !== undefined;
}

function withNumbersUsed({ goal, evidence }: Lead): Lead | undefined {
  const refutation = refuteOpposite(evidence, goal);
  if (!refutation) return undefined;
  const used = [...refutation.links, refutation.contradiction].flatMap(({ numbers }) => numbers);
  const clues = evidence.clues.filter((clue) => used.some((number) => sameCell(number, clue)));
  return { goal, evidence: { ...evidence, clues } };
}

/** Drops each number that the proof can do without, the farthest first. */
function trimmed({ goal, evidence }: Lead, proves: (evidence: Evidence, goal: Claim) => boolean): Lead {
  let clues: readonly Clue[] = evidence.clues;
  for (const clue of evidence.clues.toReversed()) {
    const without = clues.filter((other) => other !== clue);
    if (proves({ ...evidence, clues: without }, goal)) clues = without;
  }
  return { goal, evidence: { ...evidence, clues } };
}

function stepFor(lead: Lead): Step {
  const { goal, evidence } = trimmed(lead, holdsInEveryArrangement);
  return {
    technique: evidence.total ? 'count' : 'chain',
    numbers: evidence.clues,
    total: evidence.total,
    safeCells: goal.isMine ? [] : [goal.cell],
    mineCells: goal.isMine ? [goal.cell] : [],
    refutation: refuteOpposite(evidence, goal) ?? 'every-arrangement',
  };
}
