import { chanceAt, type Solved } from '../count/chances.js';
import { type Knowledge, OPEN, UNKNOWN } from '../deduce/knowledge.js';
import { BIT_COUNT, lowestBit, type PaddedIndex, SHARED_WITH_PARTNER } from '../deduce/padded-board.js';

const LAST_PARTNER = SHARED_WITH_PARTNER.length - 1;

/** Fitted to Expert games that were played on from two or three guesses in the same position. */
const WEIGHTS = {
  lowestRiskUnlessBlank: -0.55,
  secondRiskIfStuck: -0.8,
  logOfSafeCells: 0.025,
  fewnessOfSafeCells: -0.03,
};
/** Hardly any position has better prospects than this, so it serves as an upper bound. */
export const BEST_PROSPECTS = 0.04;
const WORST_RISK = 0.5;
/** A cell with more unknown neighbours than this is hardly ever dead, so it is not tested. */
const MOST_NEIGHBOURS_OF_DEAD = 4;

/**
 * The log of how a position's chance of being won compares with one that has a few safe cells and little
 * risk ahead. Dead cells count neither as progress nor as the next guess.
 */
export function prospectsOf(solved: Solved): number {
  const { knowledge } = solved;
  if (knowledge.unknownCount === 0) return BEST_PROSPECTS;
  const [lowestRisk, secondRisk] = twoLowestRisks(solved);
  let safeCells = 0;
  let chanceOfNoBlank = 1;
  for (const cell of knowledge.allSafeCells()) {
    if (isDead(knowledge, cell)) continue;
    safeCells++;
    chanceOfNoBlank *= 1 - chanceOfBlank(solved, cell);
  }
  const nextGuess = WEIGHTS.lowestRiskUnlessBlank * lowestRisk * chanceOfNoBlank;
  if (safeCells === 0) return nextGuess + WEIGHTS.secondRiskIfStuck * secondRisk;
  return nextGuess + WEIGHTS.logOfSafeCells * Math.log1p(safeCells) + WEIGHTS.fewnessOfSafeCells / safeCells;
}

/** The chance that no unknown neighbour is a mine, as if they were independent. */
export function chanceOfBlank(solved: Solved, cell: PaddedIndex): number {
  const { knowledge } = solved;
  let chance = 1;
  for (let mask = knowledge.unknownAround[cell]; mask !== 0; mask &= mask - 1) {
    chance *= 1 - chanceAt(solved, knowledge.board.neighbour(cell, lowestBit(mask)));
  }
  return chance;
}

function twoLowestRisks({ knowledge, chances }: Solved): [number, number] {
  let lowest = Number.isNaN(chances.untouched) ? WORST_RISK : Math.min(chances.untouched, WORST_RISK);
  let second = lowest;
  chances.frontier.forEach((risk, cell) => {
    if (risk >= second || knowledge.state[cell] !== UNKNOWN) return;
    const mayBeDead = BIT_COUNT[knowledge.unknownAround[cell]] <= MOST_NEIGHBOURS_OF_DEAD;
    if (mayBeDead && isDead(knowledge, cell)) return;
    second = Math.max(lowest, risk);
    lowest = Math.min(lowest, risk);
  });
  return [lowest, second];
}

/**
 * Whether a cell can show only one number, so that opening it tells nothing. That is so if its unknown
 * neighbours are shared out among numbers that touch no other unknown cell. It misses rarer cases.
 */
function isDead({ board, state, unknownAround }: Knowledge, cell: PaddedIndex): boolean {
  let uncounted = unknownAround[cell];
  for (let index = 0; index <= LAST_PARTNER && uncounted !== 0; index++) {
    const shared = unknownAround[cell] & SHARED_WITH_PARTNER[index];
    const partner = board.partner(cell, index);
    if (shared === 0 || (shared & ~uncounted) !== 0 || state[partner] !== OPEN) continue;
    const beyond = unknownAround[partner] & ~SHARED_WITH_PARTNER[LAST_PARTNER - index];
    const isSingle = beyond !== 0 && (beyond & (beyond - 1)) === 0;
    const isOnlyTheCell = isSingle && board.neighbour(partner, lowestBit(beyond)) === cell;
    if (beyond === 0 || isOnlyTheCell) uncounted &= ~shared;
  }
  return uncounted === 0;
}
