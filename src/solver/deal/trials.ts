import { clamp } from '../../game/geometry.js';
import { type Effort, PAIRS, playThrough } from '../grade/grade.js';
import { type BoardSearch, Draft } from './draft.js';
import { Repair } from './repair.js';

// Work is counted in cells laid out and cells decided, with a charge for what takes time besides.
const WORK_PER_TRIAL = 100;
const WORK_PER_COUNT = 1000;
const WORK_PER_REPAIR = 30;
const WORK_PER_PASS = 2000;
/** This much work takes about a second. */
const MOST_WORK = 30_000_000;
const FEWEST_TRIALS = 80;
/** A board with few layouts is given up once each could have come up this often. */
const TRIALS_PER_LAYOUT = 30;

/** A draft with a limit on the work that may go into testing and changing its layouts. */
export class Trials extends Draft {
  private readonly trialWork: number;
  private readonly allowance: number;
  private work = 0;

  constructor(search: BoardSearch) {
    super(search);
    const { height, width } = search.size;
    this.trialWork = height * width + WORK_PER_TRIAL;
    const trials = Math.min(this.layoutCount * TRIALS_PER_LAYOUT, MOST_WORK / this.trialWork);
    this.allowance = Math.max(trials, FEWEST_TRIALS) * this.trialWork;
  }

  /** The share of the allowed work that is done, from 0 to 1. */
  get spent(): number {
    return clamp(this.work / this.allowance, 0, 1);
  }

  /** The effort that clears the layout, or nothing if `most` is not known to be enough. */
  measure(most: Effort): Effort | undefined {
    const { cleared, effort, exact } = playThrough(this.begin(), most);
    const decided = this.layout.mineAt.length - this.clearing.knowledge.unknownCount;
    const counts = Math.max(effort - PAIRS, 0);
    this.charge(this.trialWork + decided + counts * (this.trialWork + WORK_PER_COUNT));
    return cleared && exact ? effort : undefined;
  }

  /** Moves mines until `most` clears the layout, or that stops getting nearer. */
  repair(most: Effort): void {
    if (this.spent === 1) return;
    for (const repairs of new Repair(this).passes(most)) {
      this.charge(this.trialWork + WORK_PER_PASS + repairs * WORK_PER_REPAIR);
      if (this.spent === 1) return;
    }
  }

  private charge(work: number): void {
    this.work += work;
    this.search.onTrial?.();
  }
}
