import { chanceAt } from '../count/chances.js';
import type { Solved } from '../count/odds.js';
import { UNKNOWN } from '../deduce/knowledge.js';
import { lowestBit, type PaddedIndex } from '../deduce/padded-board.js';

/** Fitted to Expert games that were played on from two or three guesses in the same position. */
const WEIGHTS = {
  lowestRiskUnlessBlank: -0.55,
  secondRiskIfStuck: -0.8,
  logOfSafeCells: 0.025,
  fewnessOfSafeCells: -0.03,
};
/** Hardly any position does better. */
export const BEST_PROSPECTS = 0.04;
const WORST_RISK = 0.5;

/**
 * The log of how a position's chance of being won compares with one that has a few safe cells and little
 * risk ahead.
 */
export function prospectsOf(solved: Solved): number {
  const { knowledge } = solved;
  if (knowledge.unknownCount === 0) return BEST_PROSPECTS;
  const [lowestRisk, secondRisk] = twoLowestRisks(solved);
  let safeCells = 0;
  let chanceOfNoBlank = 1;
  for (const cell of knowledge.allSafeCells()) {
    safeCells++;
    chanceOfNoBlank *= 1 - chanceOfBlank(solved, cell);
  }
  const nextGuess = WEIGHTS.lowestRiskUnlessBlank * lowestRisk * chanceOfNoBlank;
  if (safeCells === 0) return nextGuess + WEIGHTS.secondRiskIfStuck * secondRisk;
  return nextGuess + WEIGHTS.logOfSafeCells * Math.log1p(safeCells) + WEIGHTS.fewnessOfSafeCells / safeCells;
}

/** The chance that no unknown neighbour is a mine, as if they were independent. */
export function chanceOfBlank({ knowledge, chances }: Solved, cell: PaddedIndex): number {
  let chance = 1;
  for (let mask = knowledge.unknownAround[cell]; mask !== 0; mask &= mask - 1) {
    chance *= 1 - chanceAt(knowledge, chances, knowledge.board.neighbour(cell, lowestBit(mask)));
  }
  return chance;
}

function twoLowestRisks({ knowledge, chances }: Solved): [number, number] {
  let lowest = Number.isNaN(chances.untouched) ? WORST_RISK : Math.min(chances.untouched, WORST_RISK);
  let second = lowest;
  chances.frontier.forEach((risk, cell) => {
    if (risk >= second || knowledge.state[cell] !== UNKNOWN) return;
    second = Math.max(lowest, risk);
    lowest = Math.min(lowest, risk);
  });
  return [lowest, second];
}
