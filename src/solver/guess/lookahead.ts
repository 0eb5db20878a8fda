import {
  chanceAt,
  countSupposed,
  learnCertainties,
  lowestChance,
  ROUNDING,
  type Solved,
} from '../count/chances.js';
import type { Budget } from '../count/sweep.js';
import { type Knowledge, MINE, UNKNOWN } from '../deduce/knowledge.js';
import { BIT_COUNT, type PaddedIndex } from '../deduce/padded-board.js';
import { BEST_PROSPECTS, chanceOfBlank, prospectsOf } from './prospects.js';
import { Traps } from './traps.js';

/** Only cells nearly as safe as the safest are looked into, and those in a trap. */
const SAFETY_MARGIN = 0.84;
const MOST_CANDIDATES = 24;
/** A cell that a number touches does this much better in play than looking one move ahead suggests. */
const TOUCHED_BONUS = 1.02;
/** Below this share of mines a blank opens so much that a far corner does better, and the bonus would hide it. */
const DENSITY_FOR_BONUS = 0.18;
/** Once the outcomes not yet counted are this unlikely in all, they are assumed to be like the rest. */
const NEGLIGIBLE = 0.02;

const MOST_NEAR_CELLS = 6;

export interface Rating {
  readonly cell: PaddedIndex;
  /** The score is roughly in proportion to the chance of winning the game. */
  readonly score: number;
  /** A dead cell can show only one number, so opening it tells nothing. */
  readonly isDead: boolean;
}

/** The position after a guess has shown one of its numbers. */
interface GuessOutcome extends Solved {
  /** The chance that the guess shows this number, given that it is safe. */
  readonly chance: number;
}

/** Rates guesses by their own safety, the traps that they leave, and the positions that they lead to. */
export class Lookahead {
  readonly traps: Traps;
  private readonly scratch: Knowledge;
  private readonly favoursTouched: boolean;

  constructor(
    readonly solved: Solved,
    private readonly budget: Budget,
  ) {
    this.scratch = solved.knowledge.clone();
    this.favoursTouched = densityOf(solved.knowledge) >= DENSITY_FOR_BONUS;
    this.traps = new Traps(solved, budget);
  }

  get isSpent(): boolean {
    return this.budget.steps < 0;
  }

  candidates(): PaddedIndex[] {
    const { solved, traps } = this;
    const leastSafety = (1 - lowestChance(solved)) * SAFETY_MARGIN;
    return [...touchedCells(solved), ...farCells(solved), ...nearCells(solved)].filter(
      (cell) => this.safetyOf(cell) + (traps.around(cell)?.loss ?? 0) >= leastSafety,
    );
  }

  /**
   * Picks the cell with the best score, and a dead cell only if there is no other. If the budget runs out, it
   * picks the best rated so far, or else the most promising.
   */
  bestOf(cells: readonly PaddedIndex[]): Rating {
    const hopeful = cells.map((cell) => ({ cell, hope: this.hopeOf(cell) })).sort((a, b) => b.hope - a.hope);
    let best: Rating = { cell: hopeful[0].cell, score: 0, isDead: true };
    for (const { cell, hope } of hopeful.slice(0, MOST_CANDIDATES)) {
      const rating = this.rateIfBetter(cell, hope, best.isDead ? 0 : best.score);
      if (!rating) continue;
      if (rating.isDead === best.isDead ? rating.score > best.score : best.isDead) best = rating;
    }
    return best;
  }

  /** Returns nothing once the budget is spent. */
  rate(cell: PaddedIndex): Rating | undefined {
    return this.rateIfBetter(cell, this.hopeOf(cell), 0);
  }

  /**
   * Yields the outcomes of a guess, the likelier ones first as a rule. They share one `Knowledge`, so each is
   * valid only until the next. Some are missing if the budget runs out.
   */
  *outcomesOf(cell: PaddedIndex): Generator<GuessOutcome, void> {
    const { solved, scratch } = this;
    const knownMines = -solved.knowledge.need[cell];
    let chanceLeft = 1;
    for (const moreMines of likelyMinesAround(solved, cell)) {
      if (chanceLeft < ROUNDING || this.isSpent) return;
      scratch.copyFrom(solved.knowledge);
      scratch.open(cell, knownMines + moreMines);
      const chances = countSupposed(scratch, this.budget);
      if (!chances) continue;
      const chance = Math.exp(chances.logWays - solved.chances.logWays) / this.safetyOf(cell);
      const outcome = { knowledge: scratch, chances, chance };
      learnCertainties(outcome);
      chanceLeft -= chance;
      yield outcome;
    }
  }

  /** Gives up as soon as the outcomes left cannot lift the score above `toBeat`. */
  private rateIfBetter(cell: PaddedIndex, hope: number, toBeat: number): Rating | undefined {
    const prospectsNeeded = Math.log(toBeat / hope);
    if (prospectsNeeded >= BEST_PROSPECTS) return undefined;
    let prospects = 0;
    let chanceSeen = 0;
    let outcomes = 0;
    for (const outcome of this.outcomesOf(cell)) {
      prospects += outcome.chance * prospectsOf(outcome);
      chanceSeen += outcome.chance;
      outcomes++;
      if (prospects + (1 - chanceSeen) * BEST_PROSPECTS <= prospectsNeeded) return undefined;
      if (outcomes > 1 && chanceSeen > 1 - NEGLIGIBLE) break;
    }
    if (this.isSpent || outcomes === 0) return undefined;
    const score = hope * Math.exp(prospects / chanceSeen);
    return { cell, score, isDead: outcomes === 1 };
  }

  /** The part of a score that needs no look at the outcomes. */
  private hopeOf(cell: PaddedIndex): number {
    const isFavoured = this.favoursTouched && this.solved.chances.frontier.has(cell);
    return this.safetyOf(cell) * this.traps.escapeAfter(cell) * (isFavoured ? TOUCHED_BONUS : 1);
  }

  private safetyOf(cell: PaddedIndex): number {
    return 1 - chanceAt(this.solved, cell);
  }
}

/** Each number of mines that a cell's unknown neighbours could hold, the nearest to their mean first. */
function likelyMinesAround(solved: Solved, cell: PaddedIndex): number[] {
  const neighbours = solved.knowledge.unknownNeighbours(cell);
  const mean = neighbours.reduce((sum, neighbour) => sum + chanceAt(solved, neighbour), 0);
  const counts = [...neighbours.keys(), neighbours.length];
  return counts.sort((a, b) => Math.abs(a - mean) - Math.abs(b - mean));
}

/** Returns the share of mines on the whole board, which stays the same all through a game. */
function densityOf(knowledge: Knowledge): number {
  const { height, width } = knowledge.board.size;
  return (knowledge.minesLeft + knowledge.cellsIn(MINE).length) / (height * width);
}

function touchedCells({ knowledge, chances }: Solved): PaddedIndex[] {
  return [...chances.frontier.keys()].filter((cell) => knowledge.state[cell] === UNKNOWN);
}

/**
 * Picks untouched cells two steps from a number. Those with few untouched neighbours come first, because what
 * they show says most about the frontier.
 */
function nearCells(solved: Solved): PaddedIndex[] {
  const { knowledge, chances } = solved;
  const touchedAround = new Map<PaddedIndex, number>();
  for (const touched of touchedCells(solved)) {
    for (const cell of knowledge.unknownNeighbours(touched)) {
      if (!chances.frontier.has(cell)) touchedAround.set(cell, (touchedAround.get(cell) ?? 0) + 1);
    }
  }
  const ranked = [...touchedAround].map(([cell, touched]) => {
    const untouched = BIT_COUNT[knowledge.unknownAround[cell]] - touched;
    return { cell, rank: untouched - chanceOfBlank(solved, cell) };
  });
  ranked.sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, MOST_NEAR_CELLS).map(({ cell }) => cell);
}

/** Cells far from any number are alike, so one with the fewest neighbours stands for all: a corner, if any is left. */
function farCells({ knowledge, chances }: Solved): PaddedIndex[] {
  const isTouched = (cell: PaddedIndex): boolean => chances.frontier.has(cell);
  let best: PaddedIndex | undefined;
  let fewest = Infinity;
  for (const cell of knowledge.cellsIn(UNKNOWN)) {
    const neighbours = BIT_COUNT[knowledge.unknownAround[cell]];
    if (neighbours >= fewest || isTouched(cell) || knowledge.unknownNeighbours(cell).some(isTouched))
      continue;
    // A cell with no unknown neighbour tells nothing, so it is taken only if there is no other.
    if (neighbours > 0) fewest = neighbours;
    if (neighbours > 0 || best === undefined) best = cell;
  }
  return best === undefined ? [] : [best];
}
