import { clamp } from '../../game/geometry.js';
import type { Constraint } from '../deduce/frontier.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { type Distribution, logSum } from './combine.js';

const MOST_ROUNDS = 120;
const FEWEST_ROUNDS = 4;
const CONSTRAINT_UPDATES = 600_000;
const DAMPING = 0.5;
const STRONGEST_MESSAGE = 8;
const LARGEST_LOG_ODDS = 14;
/** Estimates stay this far from 0 and 1, because those values mean that a cell is proved. */
const LEAST_CHANCE = 0.001;

export interface EstimateInput {
  /** The constraints of the parts that were too hard to count. */
  readonly hard: readonly Constraint[];
  readonly counted: readonly Distribution[];
  readonly unknown: number;
  readonly countedCells: number;
  readonly mines: number;
}

export interface Estimate {
  /** The log odds of a mine in a cell that no number touches. */
  readonly logOdds: number;
  readonly untouchedChance: number;
  readonly hardChances: Map<PaddedIndex, number>;
  /** How many times a constraint or a counted part was visited. */
  readonly updates: number;
}

/**
 * Belief propagation: each number tells each of its cells how much it favours a mine there, given what
 * the other numbers say about its other cells. The mine total enters as log odds that all cells share,
 * tuned each round so that the expected number of mines comes out right.
 */
export function estimate({ hard, counted, unknown, countedCells, mines }: EstimateInput): Estimate {
  const slotOf = new Map<PaddedIndex, number>();
  const slots = hard.map(({ cells }) =>
    cells.map((cell) => {
      if (!slotOf.has(cell)) slotOf.set(cell, slotOf.size);
      return slotOf.get(cell) as number;
    }),
  );
  const evidence = new Float64Array(slotOf.size);
  const messages = new Float64Array(8 * hard.length);
  const untouched = unknown - countedCells - slotOf.size;
  const rounds = clamp(
    Math.floor(CONSTRAINT_UPDATES / (hard.length + counted.length)),
    FEWEST_ROUNDS,
    MOST_ROUNDS,
  );

  let logOdds = logOddsOf(mines, unknown);
  for (let round = 0; round < rounds; round++) {
    for (let index = 0; index < hard.length; index++) {
      const sent = messages.subarray(8 * index, 8 * index + 8);
      updateMessages(hard[index].need, slots[index], sent, evidence, logOdds);
    }
    let expected = untouched * chanceOf(logOdds);
    for (const logEvidence of evidence) expected += chanceOf(logOdds + logEvidence);
    for (const part of counted) expected += expectedMines(part, logOdds);
    const correction = logOddsOf(mines, unknown) - logOddsOf(expected, unknown);
    logOdds = clamp(logOdds + correction, -LARGEST_LOG_ODDS, LARGEST_LOG_ODDS);
  }

  const hardChances = new Map<PaddedIndex, number>();
  for (const [cell, slot] of slotOf) {
    hardChances.set(cell, clamp(chanceOf(logOdds + evidence[slot]), LEAST_CHANCE, 1 - LEAST_CHANCE));
  }
  return {
    logOdds,
    untouchedChance: chanceOf(logOdds),
    hardChances,
    updates: rounds * (hard.length + counted.length),
  };
}

export function logOddsOf(mines: number, cells: number): number {
  return clamp(Math.log((mines + 0.5) / (cells - mines + 0.5)), -LARGEST_LOG_ODDS, LARGEST_LOG_ODDS);
}

function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

function expectedMines({ fewest, logWays }: Distribution, logOdds: number): number {
  const logWeights = logWays.map((log, k) => log + k * logOdds);
  const logTotal = logSum(logWeights);
  return logWeights.reduce((mean, log, k) => mean + k * Math.exp(log - logTotal), fewest);
}

const waysByMines = new Float64Array(9);

function updateMessages(
  need: number,
  slots: readonly number[],
  sent: Float64Array,
  evidence: Float64Array,
  logOdds: number,
): void {
  const odds = slots.map((slot, index) => Math.exp(logOdds + evidence[slot] - sent[index]));
  for (let index = 0; index < slots.length; index++) {
    waysByMines.fill(0);
    waysByMines[0] = 1;
    for (let other = 0; other < slots.length; other++) {
      if (other === index) continue;
      for (let k = need; k > 0; k--) waysByMines[k] += waysByMines[k - 1] * odds[other];
    }
    const favour = Math.log(waysByMines[need - 1] / waysByMines[need]);
    const change = DAMPING * (clamp(favour, -STRONGEST_MESSAGE, STRONGEST_MESSAGE) - sent[index]);
    sent[index] += change;
    evidence[slots[index]] += change;
  }
}
