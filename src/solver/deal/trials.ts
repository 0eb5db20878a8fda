import { type Cell, type CellIndex, clamp } from '../../game/geometry.js';
import { Grid } from '../../game/grid.js';
import type { Layout } from '../../game/layout.js';
import type { Random } from '../../game/random.js';
import { type BoardSize, protectedCells } from '../../game/settings.js';
import { Clearing } from '../grade/clearing.js';
import { type Effort, PAIRS, playThrough } from '../grade/effort.js';
import { Repair } from './repair.js';

// Work is counted in cells laid out and cells decided, with a charge for what takes time besides.
const WORK_PER_TRIAL = 100;
const WORK_PER_COUNT = 1000;
const WORK_PER_REPAIR = 30;
const WORK_PER_PASS = 2000;
const FEWEST_TRIALS = 80;
/** A board with few layouts is given up once each could have come up this often. */
const TRIALS_PER_LAYOUT = 30;
/** A layout that has not improved for this many repair passes is given up. */
const PATIENCE = 12;

export interface BoardSearch {
  readonly size: BoardSize;
  readonly first: Cell;
  readonly random: Random;
  readonly onTrial?: () => void;
}

/** One layout under test, and the work that is left for testing it and its successors. */
export class Trials {
  readonly keepClear: readonly CellIndex[];
  private readonly grid: Grid;
  private readonly clearing: Clearing;
  private readonly trialWork: number;
  private readonly allowance: number;
  private work = 0;

  constructor(
    readonly search: BoardSearch,
    mostWork: number,
  ) {
    const { size, first } = search;
    this.keepClear = protectedCells({ ...size, firstClick: 'opening', noGuess: true }, first);
    this.grid = new Grid(size.height, size.width);
    this.clearing = new Clearing(size);
    const cells = size.height * size.width;
    this.trialWork = cells + WORK_PER_TRIAL;
    const layouts = choose(cells - this.keepClear.length, size.mines);
    const trials = Math.min(layouts * TRIALS_PER_LAYOUT, mostWork / this.trialWork);
    this.allowance = Math.max(trials, FEWEST_TRIALS) * this.trialWork;
  }

  get layout(): Layout {
    return this.grid.layout;
  }

  /** The share of the allowed work that is done, from 0 to 1. */
  get spent(): number {
    return clamp(this.work / this.allowance, 0, 1);
  }

  /** Starts on a random layout. */
  draw(): void {
    this.grid.randomFillGrid(this.search.random, this.search.size.mines, this.keepClear);
  }

  /** The effort that clears the layout, or nothing if `most` is not known to be enough. */
  measure(most: Effort): Effort | undefined {
    this.clearing.begin(this.layout, this.search.first);
    const { cleared, effort, exact } = playThrough(this.clearing, most);
    const decided = this.layout.mineAt.length - this.clearing.knowledge.unknownCount;
    const counts = Math.max(effort - PAIRS, 0);
    this.charge(this.trialWork + decided + counts * (this.trialWork + WORK_PER_COUNT));
    return cleared && exact ? effort : undefined;
  }

  /** Moves mines until `most` clears the layout, or that stops getting nearer. */
  repair(most: Effort): void {
    const repair = new Repair(
      this.clearing,
      this.layout,
      this.search.first,
      this.keepClear,
      this.search.random,
    );
    let fewestRepairs = Infinity;
    for (let stalled = 0; fewestRepairs > 0 && stalled < PATIENCE && this.spent < 1; ) {
      const repairs = repair.pass(most);
      stalled = repairs < fewestRepairs ? 0 : stalled + 1;
      fewestRepairs = Math.min(fewestRepairs, repairs);
      this.charge(this.trialWork + WORK_PER_PASS + repairs * WORK_PER_REPAIR);
    }
  }

  private charge(work: number): void {
    this.work += work;
    this.search.onTrial?.();
  }
}

/** Infinity where it overflows. */
export function choose(cells: number, mines: number): number {
  let ways = 1;
  for (let placed = 0; placed < Math.min(mines, cells - mines); placed++) {
    ways *= (cells - placed) / (placed + 1);
  }
  return ways;
}
