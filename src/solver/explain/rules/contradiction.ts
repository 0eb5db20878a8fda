import { type Cell, isAmong } from '../../../game/geometry.js';
import { possibleMineCounts } from '../../count/certainties.js';
import { isSweep, sweepPart } from '../../count/sweep.js';
import type { Evidence } from '../evidence.js';
import { type Clue, cluesByCell, cluesLinkedTo } from '../readings.js';
import { type Claim, lengthOf, type Step } from '../step.js';
import { refuteOpposite } from './supposition.js';

/** Trimming is the costly part, so only the most promising suppositions get it. */
const MOST_TRIMMED = 5;
const MOST_CHAIN_GOALS = 24;
const MOST_CHAIN_NUMBERS = 60;

/** A goal, and the part of the evidence that may bear on it. */
export interface Lead {
  readonly goal: Claim;
  readonly evidence: Evidence;
}

/** Suppositions that the numbers linked to a cell refute, without the mine total. */
export function chainSteps({ clues, goals, budget }: Evidence): Step[] {
  const byCell = cluesByCell(clues);
  const touched = goals.filter(({ cell }) => byCell.has(cell));
  const leads = touched.slice(0, MOST_CHAIN_GOALS).map((goal) => ({
    goal,
    evidence: { clues: cluesLinkedTo(byCell, goal.cell, MOST_CHAIN_NUMBERS), goals, budget },
  }));
  return stepsByContradiction(leads);
}

/**
 * Finds steps that prove a goal by refuting its opposite, with no number to spare. If no refutation can be
 * told link by link, it falls back on a step that rests on trying every arrangement.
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
  const clues = evidence.clues.filter((clue) => isAmong(clue, used));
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

/**
 * Whether a goal holds in every arrangement of mines that fits the numbers, and the total if that is
 * given. False too when the budget does not reach.
 */
function holdsInEveryArrangement({ clues, total, budget }: Evidence, goal: Claim): boolean {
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
