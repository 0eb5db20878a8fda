import type { Knowledge } from '../deduce/knowledge.js';
import { lowestBit, type PaddedBoard, type PaddedIndex } from '../deduce/padded-board.js';
import { type Chances, computeChances } from './chances.js';
import { waysToFill } from './combine.js';
import { FlatFrontier, type FlatGroup } from './flat-frontier.js';
import type { Budget } from './sweep.js';
import { CHOOSE, chanceFrom } from './tally.js';

const MOST_EDGES = 30_000;
const BUCKET_BITS = 12;
const NEED_MASK = 0b111;
/** Copying this many cells of knowledge counts as a step. */
const CELLS_PER_STEP = 100;
const STEPS_PER_NUMBER = 2;
const EDGES_PER_STEP = 8;

// A state is what the half-done numbers still need, and the mines so far. Every count reuses these arrays.
const needsOf = new Int32Array(MOST_EDGES + 1);
const minesOf = new Int32Array(MOST_EDGES + 1);
const waysTo = new Float64Array(MOST_EDGES + 1);
const waysOnFrom = new Float64Array(MOST_EDGES + 1);
const nextInBucket = new Int32Array(MOST_EDGES + 1);
const bucketOf = new Int32Array(MOST_EDGES + 1);
const buckets = new Int32Array(2 ** BUCKET_BITS);
const edgeFrom = new Int32Array(MOST_EDGES);
const edgeTo = new Int32Array(MOST_EDGES);

/**
 * Counts the positions that a guess could lead to, which are many and mostly small. It sweeps the whole
 * frontier at once in plain doubles, and hands what is too large for that to `computeChances`.
 */
export class QuickCounter {
  private readonly frontier: FlatFrontier;
  private states = 0;
  private edges = 0;
  private layerStart = 0;

  constructor(
    board: PaddedBoard,
    readonly budget: Budget,
  ) {
    this.frontier = new FlatFrontier(board);
  }

  /** Nothing if no layout fits. A position that is too hard spends the budget, and gets nothing too. */
  count(knowledge: Knowledge): Chances | undefined {
    const { budget } = this;
    budget.steps -= knowledge.board.length / CELLS_PER_STEP + STEPS_PER_NUMBER * knowledge.numbers.length;
    knowledge.deduce();
    if (budget.steps < 0 || knowledge.unmet !== undefined) return undefined;
    const groups = this.frontier.groupsOf(knowledge);
    const firstEdges = groups && this.sweep(groups, knowledge.minesLeft);
    if (!groups || !firstEdges) return this.countInFull(knowledge);
    return this.chancesFrom(knowledge, groups, firstEdges);
  }

  private countInFull(knowledge: Knowledge): Chances | undefined {
    const chances = computeChances(knowledge, { steps: this.budget.steps });
    if ('unmet' in chances) return undefined;
    this.budget.steps = chances.exact ? this.budget.steps - chances.steps : -1;
    return chances.exact ? chances : undefined;
  }

  /** Returns where each group's edges start, and where the last one's end. Nothing if there are too many. */
  private sweep(groups: readonly FlatGroup[], minesLeft: number): number[] | undefined {
    needsOf[0] = 0;
    minesOf[0] = 0;
    waysTo[0] = 1;
    this.states = 1;
    this.edges = 0;
    this.layerStart = 0;
    const firstEdges = [0];
    for (const group of groups) {
      const mostNewEdges = (this.states - this.layerStart) * (group.cells.length + 1);
      if (this.edges + mostNewEdges > MOST_EDGES) break;
      this.advance(group, minesLeft);
      firstEdges.push(this.edges);
    }
    this.budget.steps -= this.edges / EDGES_PER_STEP;
    return firstEdges.length > groups.length ? firstEdges : undefined;
  }

  private advance({ cells, newNeeds, oneMine, room }: FlatGroup, minesLeft: number): void {
    const layerEnd = this.states;
    const choose = CHOOSE[cells.length];
    for (let from = this.layerStart; from < layerEnd; from++) {
      const needs = needsOf[from] + newNeeds;
      let fewest = 0;
      let most = Math.min(cells.length, minesLeft - minesOf[from]);
      for (let slots = oneMine; slots !== 0; slots &= slots - 1) {
        const shift = lowestBit(slots);
        const need = (needs >> shift) & NEED_MASK;
        fewest = Math.max(fewest, need - ((room >> shift) & NEED_MASK));
        most = Math.min(most, need);
      }
      for (let mines = fewest; mines <= most; mines++) {
        const to = this.stateFor(needs - mines * oneMine, minesOf[from] + mines);
        waysTo[to] += waysTo[from] * choose[mines];
        edgeFrom[this.edges] = from;
        edgeTo[this.edges++] = to;
      }
    }
    for (let state = layerEnd; state < this.states; state++) buckets[bucketOf[state]] = 0;
    this.layerStart = layerEnd;
  }

  private stateFor(needs: number, mines: number): number {
    const bucket = ((Math.imul(needs, 0x9e3779b1) >>> (32 - BUCKET_BITS)) + mines) & (buckets.length - 1);
    for (let state = buckets[bucket]; state !== 0; state = nextInBucket[state]) {
      if (needsOf[state] === needs && minesOf[state] === mines) return state;
    }
    const state = this.states++;
    needsOf[state] = needs;
    minesOf[state] = mines;
    waysTo[state] = 0;
    bucketOf[state] = bucket;
    nextInBucket[state] = buckets[bucket];
    buckets[bucket] = state;
    return state;
  }

  private chancesFrom(
    knowledge: Knowledge,
    groups: readonly FlatGroup[],
    firstEdges: readonly number[],
  ): Chances | undefined {
    let untouchedCells = knowledge.unknownCount;
    for (const { cells } of groups) untouchedCells -= cells.length;
    const ending = this.fillUntouched(untouchedCells, knowledge.minesLeft);
    if (!ending) return undefined;

    const frontier = new Map<PaddedIndex, number>();
    for (let index = groups.length - 1; index >= 0; index--) {
      const { cells } = groups[index];
      const choose = CHOOSE[cells.length];
      let mineWeight = 0;
      let safeWeight = 0;
      for (let edge = firstEdges[index]; edge < firstEdges[index + 1]; edge++) {
        const from = edgeFrom[edge];
        const mines = minesOf[edgeTo[edge]] - minesOf[from];
        const onwards = choose[mines] * waysOnFrom[edgeTo[edge]];
        waysOnFrom[from] += onwards;
        mineWeight += waysTo[from] * onwards * mines;
        safeWeight += waysTo[from] * onwards * (cells.length - mines);
      }
      const chance = chanceFrom(mineWeight, safeWeight);
      for (const cell of cells) frontier.set(cell, chance);
    }
    const steps = this.edges / EDGES_PER_STEP;
    return { exact: true, frontier, untouched: ending.untouched, logWays: ending.logWays, steps };
  }

  /** Weighs each last state by the ways to put the mines that it leaves in the untouched cells. */
  private fillUntouched(
    cells: number,
    minesLeft: number,
  ): Pick<Chances, 'untouched' | 'logWays'> | undefined {
    const { layerStart, states } = this;
    if (layerStart === states) return undefined;
    let fewest = minesLeft;
    let most = 0;
    for (let state = layerStart; state < states; state++) {
      fewest = Math.min(fewest, minesOf[state]);
      most = Math.max(most, minesOf[state]);
    }
    const { logRest, logBase } = waysToFill(cells, minesLeft - fewest, most - fewest + 1);
    waysOnFrom.fill(0, 0, layerStart);
    let ways = 0;
    let mineWeight = 0;
    let safeWeight = 0;
    for (let state = layerStart; state < states; state++) {
      waysOnFrom[state] = Math.exp(logRest[minesOf[state] - fewest]);
      const weight = waysTo[state] * waysOnFrom[state];
      const mines = minesLeft - minesOf[state];
      ways += weight;
      mineWeight += weight * mines;
      safeWeight += weight * (cells - mines);
    }
    if (ways === 0) return undefined;
    const untouched = cells > 0 ? chanceFrom(mineWeight, safeWeight) : Number.NaN;
    return { untouched, logWays: Math.log(ways) + logBase };
  }
}
