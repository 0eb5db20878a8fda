import { frontierParts, type Part } from '../deduce/frontier.js';
import type { Knowledge } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { logOddsOf } from './estimate.js';
import { type Budget, isSweep, sweepPart } from './sweep.js';
import { Tally } from './tally.js';

/** No layout fits: either this number cannot be met, or the mine total cannot. */
export interface Conflict {
  readonly unmet: PaddedIndex | 'total';
}

/** Granted even when the budget is spent, so that one hard part does not spoil the easy ones. */
const STEPS_PER_CONSTRAINT = 100;
/** Adding up weights is this much cheaper than finding a state. */
const SLOTS_PER_STEP = 8;
/** What it costs to gather and order a part, which the budget leaves out. */
const SETUP_PER_PART = 15;
const SETUP_PER_CONSTRAINT = 5;

export interface CountedFrontier {
  readonly tallies: readonly Tally[];
  readonly hard: readonly Part[];
  readonly countedCells: number;
  readonly steps: number;
}

/** Smallest first, until the budget runs out. */
export function countParts(knowledge: Knowledge, budget: Budget): CountedFrontier | Conflict {
  const logTilt = logOddsOf(knowledge.minesLeft, knowledge.unknownCount);
  const tallies: Tally[] = [];
  const hard: Part[] = [];
  let countedCells = 0;
  let steps = 0;
  for (const part of frontierParts(knowledge).sort((a, b) => a.length - b.length)) {
    budget.steps = Math.max(budget.steps, Math.min(part.length, 100) * STEPS_PER_CONSTRAINT);
    const stepsLeft = budget.steps;
    const sweep = sweepPart(part, budget);
    if (sweep !== 'too-hard' && !isSweep(sweep)) return sweep;
    const tally = sweep === 'too-hard' ? undefined : new Tally(sweep, logTilt);
    if (!tally || tally.cost > budget.steps * SLOTS_PER_STEP) {
      hard.push(part);
    } else {
      budget.steps -= Math.floor(tally.cost / SLOTS_PER_STEP);
      tallies.push(tally);
      countedCells += tally.cells;
    }
    steps += stepsLeft - budget.steps + SETUP_PER_PART + SETUP_PER_CONSTRAINT * part.length;
  }
  return { tallies, hard, countedCells, steps };
}
