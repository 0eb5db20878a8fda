import type { Random } from '../../game/random.js';
import { drawByLogWeight } from './sampling.js';

/** `logWays[k]` is the log of the number of arrangements with `fewest + k` mines: -Infinity for none. */
export interface Distribution {
  readonly fewest: number;
  readonly logWays: readonly number[];
}

export interface Combination {
  /** The log of the number of ways to fill the whole board. */
  readonly logWays: number;
  /** For each part and each of its mine counts, the log of the ways to fill the rest, up to a constant. */
  readonly logOutside: readonly (readonly number[])[];
  /** The logs of the weights for an untouched cell being a mine, and being safe. */
  readonly logUntouched: { readonly mine: number; readonly safe: number };
}

interface Tree extends Distribution {
  readonly halves?: readonly [Tree, Tree];
}

/** The ways to share the mine total between the parts and the untouched cells. */
export interface Sharing {
  /** The log of the number of ways to fill the whole board. */
  readonly logWays: number;
  readonly frontier: Tree;
  /** For each of the frontier's mine counts, the log of the ways to fill the rest, up to a constant. */
  readonly logRest: readonly number[];
  /** For each of the frontier's mine counts, the log of the ways to fill the whole board, up to a constant. */
  readonly logTotals: readonly number[];
}

/** Works in logarithms, because the counts of a big board overflow a double. */
export function shareMines(parts: readonly Distribution[], untouched: number, mines: number): Sharing {
  const frontier = buildTree(parts);
  const { logRest, logBase } = waysToFill(untouched, mines - frontier.fewest, frontier.logWays.length);
  const logTotals = frontier.logWays.map((logWays, k) => logWays + logRest[k]);
  return { logWays: logSum(logTotals) + logBase, frontier, logRest, logTotals };
}

/** Ties the parts together through the mine total. */
export function combine(parts: readonly Distribution[], untouched: number, mines: number): Combination {
  const { logWays, frontier, logRest, logTotals } = shareMines(parts, untouched, mines);
  const spare = mines - frontier.fewest;
  const logShare = (cellsAt: (k: number) => number): number =>
    logSum(logTotals.map((logTotal, k) => logTotal + Math.log(Math.max(cellsAt(k), 0))));

  const logOutside: (readonly number[])[] = [];
  spread(frontier, logRest, logOutside);
  return {
    logWays,
    logOutside,
    logUntouched: { mine: logShare((k) => spare - k), safe: logShare((k) => untouched - spare + k) },
  };
}

/** Draws how many mines each part gets, in proportion to the layouts that share them out that way. */
export function drawShares({ frontier, logTotals }: Sharing, random: Random): number[] {
  return divide(frontier, drawByLogWeight(logTotals, random), random);
}

/** Divides `extra` mines beyond the tree's fewest between its halves, down to the single parts. */
function divide(tree: Tree, extra: number, random: Random): number[] {
  if (!tree.halves) return [tree.fewest + extra];
  const [left, right] = tree.halves;
  const logSplits = left.logWays.map((logWays, k) => logWays + (right.logWays[extra - k] ?? -Infinity));
  const onTheLeft = drawByLogWeight(logSplits, random);
  return divide(left, onTheLeft, random).concat(divide(right, extra - onTheLeft, random));
}

export function logSum(logs: readonly number[]): number {
  let largest = -Infinity;
  for (const log of logs) largest = Math.max(largest, log);
  if (largest === -Infinity) return largest;
  let sum = 0;
  for (const log of logs) sum += Math.exp(log - largest);
  return largest + Math.log(sum);
}

function buildTree(parts: readonly Distribution[]): Tree {
  if (parts.length <= 1) return parts[0] ?? { fewest: 0, logWays: [0] };
  const middle = parts.length >> 1;
  const left = buildTree(parts.slice(0, middle));
  const right = buildTree(parts.slice(middle));
  const logWays: number[] = [];
  for (let total = 0; total < left.logWays.length + right.logWays.length - 1; total++) {
    const terms: number[] = [];
    const last = Math.min(total, left.logWays.length - 1);
    for (let k = Math.max(0, total - right.logWays.length + 1); k <= last; k++) {
      terms.push(left.logWays[k] + right.logWays[total - k]);
    }
    logWays.push(logSum(terms));
  }
  return { fewest: left.fewest + right.fewest, logWays, halves: [left, right] };
}

/** Hands each half the ways to fill everything outside it, down to the single parts. */
function spread(tree: Tree, logOutside: readonly number[], results: (readonly number[])[]): void {
  if (!tree.halves) {
    results.push(logOutside);
    return;
  }
  const outsideOf = (half: Tree, other: Tree): number[] =>
    half.logWays.map((_, k) => logSum(other.logWays.map((logWays, j) => logWays + logOutside[k + j])));
  const [left, right] = tree.halves;
  spread(left, outsideOf(left, right), results);
  spread(right, outsideOf(right, left), results);
}

/**
 * `logBase + logRest[k]` is the log of the ways to put `spare - k` mines in the untouched cells.
 * Building `logRest` from ratios keeps it precise where the binomials themselves are huge.
 */
function waysToFill(
  untouched: number,
  spare: number,
  length: number,
): { logRest: number[]; logBase: number } {
  const logRest = new Array<number>(length).fill(-Infinity);
  const most = Math.min(spare, untouched);
  if (most < 0) return { logRest, logBase: 0 };
  let log = 0;
  for (let mines = most; mines >= 0 && spare - mines < length; mines--) {
    logRest[spare - mines] = log;
    log += Math.log(mines / (untouched - mines + 1));
  }
  return { logRest, logBase: logFactorial(untouched) - logFactorial(most) - logFactorial(untouched - most) };
}

function logFactorial(n: number): number {
  if (n < 20) return n < 2 ? 0 : Math.log(n) + logFactorial(n - 1);
  // Stirling's series
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}
