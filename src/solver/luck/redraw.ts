import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { Random } from '../../game/random.js';
import { logSum } from '../count/combine.js';
import { FittingLayouts } from '../count/draw.js';
import { drawByLogWeight } from '../count/sampling.js';
import { partAround } from '../deduce/frontier.js';
import { type Knowledge, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { cellsOfPart } from '../guess/regions.js';

/** Twice what the judge had for nearly the same count, since knowing more can change the order of a sweep. */
const STEPS_FOR_THE_BOARD = 4_000_000;
const STEPS_FOR_A_PATCH = 200_000;
/** How many numbers around the move are free to have their mines moved, in each try at a patch. */
const PATCH_SIZES = [1000, 200, 60, 30, 12];

/** How a guess is to end. */
export interface Wish {
  /** None is a proved mine. */
  readonly targets: readonly Cell[];
  /** No target is to be a mine, or else at least one. */
  readonly survives: boolean;
  /** False saves trying to count the whole board again. */
  readonly isCountable: boolean;
}

/**
 * One of the layouts that fit the knowledge and the wish, each equally likely. Where they are too hard to count,
 * it is one of those that keep the mines of `present` beside all but the nearest numbers. Nothing if none is found.
 */
export function drawLayout(
  knowledge: Knowledge,
  present: Layout,
  { targets, survives, isCountable }: Wish,
  random: Random,
): Layout | undefined {
  const cells = targets.map(({ row, col }) => knowledge.board.at(row, col));
  const inDoubt = cells.filter((cell) => knowledge.state[cell] === UNKNOWN);
  const drawFrom = (known: Knowledge, steps: number): Layout | 'none' | 'too-hard' =>
    drawFromAny(survives ? [supposing(known, inDoubt)] : waysToHit(known, inDoubt), steps, random);

  let drawn = isCountable ? drawFrom(knowledge, STEPS_FOR_THE_BOARD) : 'too-hard';
  for (const numbers of PATCH_SIZES) {
    if (drawn !== 'too-hard') break;
    drawn = drawFrom(fixedBeyondPatch(knowledge, present, inDoubt, numbers), STEPS_FOR_A_PATCH);
  }
  return typeof drawn === 'string' ? undefined : drawn;
}

function supposing(knowledge: Knowledge, safe: readonly PaddedIndex[], mine?: PaddedIndex): Knowledge {
  const supposed = knowledge.clone();
  for (const cell of safe) supposed.prove(cell, false);
  if (mine !== undefined) supposed.prove(mine, true);
  return supposed;
}

/** A case for each cell being the first of them that is a mine, so that no layout is in two cases. */
function* waysToHit(knowledge: Knowledge, cells: readonly PaddedIndex[]): Generator<Knowledge> {
  for (const [index, cell] of cells.entries()) yield supposing(knowledge, cells.slice(0, index), cell);
}

/** A count can be large, so only one is kept: each takes the place of the last by its share of the layouts so far. */
function drawFromAny(
  cases: Iterable<Knowledge>,
  steps: number,
  random: Random,
): Layout | 'none' | 'too-hard' {
  let chosen: FittingLayouts | undefined;
  let logWaysSoFar = -Infinity;
  for (const knowledge of cases) {
    const layouts = FittingLayouts.of(knowledge, { steps });
    if (layouts === 'too-hard') return layouts;
    if (layouts === 'none') continue;
    const logWeights = [layouts.logWays, logWaysSoFar];
    if (drawByLogWeight(logWeights, random) === 0) chosen = layouts;
    logWaysSoFar = logSum(logWeights);
  }
  return chosen?.draw(random) ?? 'none';
}

/** Cells that no number touches stay free, and so can make up the mine total. */
function fixedBeyondPatch(
  knowledge: Knowledge,
  { mineAt }: Layout,
  centres: readonly PaddedIndex[],
  numbers: number,
): Knowledge {
  const patch = cellsOfPart(centres.flatMap((cell) => partAround(knowledge, cell, numbers)));
  const fixed = knowledge.clone();
  for (const number of knowledge.numbers) {
    for (const cell of fixed.unknownNeighbours(number)) {
      if (!patch.has(cell)) fixed.prove(cell, mineAt[knowledge.board.cellIndexOf(cell)] === 1);
    }
  }
  return fixed;
}
