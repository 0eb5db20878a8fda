import { chanceAt, computeChances, type Solved } from '../count/chances.js';
import { chanceFrom } from '../count/tally.js';
import { UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';

export interface Risk {
  readonly risk: number;
  readonly exact: boolean;
}

/** The chance that a chord hits a mine, which it does exactly when one of its flags is wrong. */
export function chordRisk(solved: Solved, flags: readonly PaddedIndex[]): Risk {
  const { knowledge, chances } = solved;
  const flagChances = flags.map((flag) => chanceAt(solved, flag));
  if (flagChances.includes(0)) return { risk: 1, exact: true };
  const asIfIndependent = riskFrom(flagChances.reduce((product, chance) => product * chance, 1));
  const inDoubt = flags.filter((flag) => knowledge.state[flag] === UNKNOWN);
  if (inDoubt.length <= 1 || !chances.exact) return { risk: asIfIndependent, exact: chances.exact };

  const supposed = knowledge.clone();
  for (const flag of inDoubt) supposed.prove(flag, true);
  const ifRight = computeChances(supposed);
  if ('unmet' in ifRight) return { risk: 1, exact: true };
  if (!ifRight.exact) return { risk: asIfIndependent, exact: false };
  return { risk: riskFrom(Math.exp(ifRight.logWays - chances.logWays)), exact: true };
}

/** Never 1, which is kept for what is proved. */
function riskFrom(survival: number): number {
  return chanceFrom(1 - survival, survival || Number.MIN_VALUE);
}
