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

/**
 * This is twice the budget with which the move was judged. The count is nearly the same, but knowing more can
 * change the order of a sweep, and so its cost.
 */
const STEPS_FOR_THE_BOARD = 4_000_000;
const STEPS_FOR_A_PATCH = 200_000;
/** How many numbers around the move are free to have their mines moved, in each try at a patch. */
const PATCH_SIZES = [1000, 200, 60, 30, 12];

/** How a guess is to end. */
export interface Wish {
  /** The cells that the move opens. None of them is a proved mine. */
  readonly targets: readonly Cell[];
  /** If true, every target must be safe. If false, at least one must be a mine. */
  readonly survives: boolean;
  /** False if the whole board has already proved too hard to count, so that it is not tried again. */
  readonly isCountable: boolean;
}

/**
 * Draws one of the layouts that fit the knowledge and the wish, each with the same chance. If they are too
 * hard to count, the mines beside all but the nearest numbers stay as in `present`. Returns nothing if no
 * layout is found.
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

/**
 * Draws a layout from any of the cases. A count takes much memory, so only one is kept: each case replaces
 * the kept one with a chance equal to its share of the layouts so far.
 */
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

/**
 * Fixes the cells beside numbers outside the patch as they are in the present layout. Cells that no number
 * touches stay free, so that they can make up the mine total.
 */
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
