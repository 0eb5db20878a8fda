import type { Random } from '../../game/random.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import type { Distribution } from './combine.js';
import { drawByWeight, drawSome } from './sampling.js';
import type { Layer, Sweep } from './sweep.js';

/** A weight never drops below this, so a product of weights is 0 only when no arrangement exists. */
const FAINTEST = 1e-120;
/** Below this, weights that were raised to `FAINTEST` could matter to the result. */
const RELIABLE = 1e-60;
const ALMOST_ONE = 1 - Number.EPSILON;

const CHOOSE: readonly (readonly number[])[] = Array.from({ length: 9 }, (_, cells) => {
  const row = [1];
  for (let mines = 1; mines <= cells; mines++) row.push((row[mines - 1] * (cells - mines + 1)) / mines);
  return row;
});

/** Counts a part's arrangements by their number of mines, and then each cell's share of them. */
export class Tally {
  /** For each state, the range of mines on the way to it, and where its weights start in the arrays. */
  private readonly fewest: number[];
  private readonly span: number[];
  private readonly start: number[] = [];
  private readonly slots: number;
  private forward: number[] = [];

  /**
   * Each mine is weighted by `e ** logTilt` while counting, and that is divided out again. Set near the
   * odds of an untouched cell, it keeps the likely mine counts of a huge part within a double's range.
   */
  constructor(
    private readonly sweep: Sweep,
    private readonly logTilt: number,
  ) {
    const fewest = new Array<number>(sweep.states).fill(-1);
    const most = new Array<number>(sweep.states).fill(-2);
    fewest[0] = 0;
    most[0] = 0;
    for (const layer of sweep.layers) {
      for (const { from, to, mines } of layer.edges) {
        if (fewest[to] < 0 || fewest[from] + mines < fewest[to]) fewest[to] = fewest[from] + mines;
        most[to] = Math.max(most[to], most[from] + mines);
      }
    }
    this.fewest = fewest;
    this.span = most.map((mines, state) => mines - fewest[state] + 1);
    let slots = 0;
    for (const span of this.span) {
      this.start.push(slots);
      slots += span;
    }
    this.start.push(slots);
    this.slots = slots;
  }

  /** About how many steps counting will take. */
  get cost(): number {
    return this.slots;
  }

  get cells(): number {
    return this.sweep.layers.reduce((cells, layer) => cells + layer.cells.length, 0);
  }

  get fewestMines(): number {
    return this.fewest[this.sweep.states - 1];
  }

  get mostMines(): number {
    return this.fewestMines + this.span[this.sweep.states - 1] - 1;
  }

  count(): Distribution {
    const { fewest, span, start } = this;
    const tilt = Math.exp(this.logTilt);
    const forward = zeros(this.slots);
    forward[0] = 1;
    let logScale = 0;
    let layerStart = 1;
    for (const layer of this.sweep.layers) {
      let lastState = 0;
      for (const { from, to, mines } of layer.edges) {
        const ways = waysOf(layer, mines, tilt);
        const target = start[to] + fewest[from] + mines - fewest[to];
        for (let k = 0; k < span[from]; k++) forward[target + k] += ways * forward[start[from] + k];
        lastState = Math.max(lastState, to);
      }
      logScale += Math.log(normalise(forward, layerStart, start[lastState + 1]));
      layerStart = start[lastState + 1];
    }
    this.forward = forward;
    const logWays = forward.slice(start[this.sweep.states - 1]).map((weight, k) => {
      return Math.log(weight) + logScale - (this.fewestMines + k) * this.logTilt;
    });
    return { fewest: this.fewestMines, logWays };
  }

  /**
   * After `count`, writes each cell's chance of being a mine: exactly 0 or 1 only when certain.
   * `logOutside[k]` is the log of the ways to fill the rest of the board when this part holds its
   * fewest mines plus `k`. Returns false if the figures may have lost precision.
   */
  writeChances(logOutside: readonly number[], chances: Map<PaddedIndex, number>): boolean {
    const { fewest, span, start, forward } = this;
    const tilt = Math.exp(this.logTilt);
    const backward = zeros(this.slots);
    const end = start[this.sweep.states - 1];
    const logEnds = logOutside.map((logWays, k) => logWays - k * this.logTilt);
    const largest = Math.max(...logEnds);
    let overlap = 0;
    for (let k = 0; k < logEnds.length; k++) {
      if (logEnds[k] > -Infinity) backward[end + k] = Math.max(Math.exp(logEnds[k] - largest), FAINTEST);
      overlap += forward[end + k] * backward[end + k];
    }

    for (let index = this.sweep.layers.length - 1; index >= 0; index--) {
      const layer = this.sweep.layers[index];
      const { cells, edges } = layer;
      let mineWeight = 0;
      let safeWeight = 0;
      for (const { from, to, mines } of edges) {
        const ways = waysOf(layer, mines, tilt);
        const target = start[to] + fewest[from] + mines - fewest[to];
        let weight = 0;
        for (let k = 0; k < span[from]; k++) {
          const onwards = ways * backward[target + k];
          backward[start[from] + k] += onwards;
          weight += forward[start[from] + k] * onwards;
        }
        mineWeight += weight * mines;
        safeWeight += weight * (cells.length - mines);
      }
      normalise(backward, start[edges[0].from], start[edges[edges.length - 1].from + 1]);
      const chance = chanceFrom(mineWeight, safeWeight);
      for (const cell of cells) chances.set(cell, chance);
    }
    return overlap > RELIABLE;
  }

  /** After `count`, the mines of an arrangement that has this many. Each such arrangement is equally likely. */
  draw(mineCount: number, random: Random): PaddedIndex[] {
    const tilt = Math.exp(this.logTilt);
    const drawn: PaddedIndex[] = [];
    let state = this.sweep.states - 1;
    for (const layer of this.sweep.layers.toReversed()) {
      const minesLeft = mineCount - drawn.length;
      const edges = layer.edges.filter(({ to }) => to === state);
      const weights = edges.map(
        ({ from, mines }) => waysOf(layer, mines, tilt) * this.weightOfReaching(from, minesLeft - mines),
      );
      const { from, mines } = edges[drawByWeight(weights, random)];
      drawn.push(...drawSome(layer.cells, mines, random));
      state = from;
    }
    return drawn;
  }

  private weightOfReaching(state: number, mines: number): number {
    const extra = mines - this.fewest[state];
    return extra >= 0 && extra < this.span[state] ? this.forward[this.start[state] + extra] : 0;
  }
}

/** Rounding never turns a likely cell into a certain one. */
export function chanceFrom(mineWeight: number, safeWeight: number): number {
  if (mineWeight === 0) return 0;
  if (safeWeight === 0) return 1;
  return Math.min(Math.max(mineWeight / (mineWeight + safeWeight), FAINTEST), ALMOST_ONE);
}

function waysOf(layer: Layer, mines: number, tilt: number): number {
  let ways = CHOOSE[layer.cells.length][mines];
  for (let placed = 0; placed < mines; placed++) ways *= tilt;
  return ways;
}

/** A plain array: for the small parts of real games it is far cheaper to make than a typed one. */
function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** Scales a stretch of weights so that the largest is 1, and returns what that was. */
function normalise(weights: number[], from: number, to: number): number {
  let largest = 0;
  for (let slot = from; slot < to; slot++) largest = Math.max(largest, weights[slot]);
  for (let slot = from; slot < to; slot++) {
    if (weights[slot] > 0) weights[slot] = Math.max(weights[slot] / largest, FAINTEST);
  }
  return largest;
}
