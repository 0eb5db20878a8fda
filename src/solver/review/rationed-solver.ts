import { proveForcedCells } from '../count/certainties.js';
import { estimateFrom, type Solved, solveRealBoard } from '../count/chances.js';
import type { Budget } from '../count/sweep.js';
import { type Part, partAround } from '../deduce/frontier.js';
import { type Knowledge, SAFE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { unavoidableRegion } from '../guess/unavoidable.js';
import { type BetterGuess, betterGuess, farSaferGuess, type PlayedGuess } from './better-guess.js';

/** What one game may spend on counting the whole board, on looking around a move, and on comparing guesses. */
export interface Allowance {
  readonly counting: number;
  readonly nearby: number;
  readonly comparing: number;
}

export const GAME_ALLOWANCE: Allowance = { counting: 6_000_000, nearby: 3_000_000, comparing: 3_000_000 };

const STEPS_PER_LOOK = 10_000;
/** For gathering and ordering the numbers, which a sweep does not count. */
const STEPS_TO_BEGIN_A_LOOK = 100;
const STEPS_PER_COMPARISON = 1_500_000;
const NUMBERS_FOR_A_PROOF = 24;
const NUMBERS_FOR_AN_ESTIMATE = 8;
const CELLS_COPIED_PER_STEP = 500;

/**
 * Answers as well as the game's allowance permits. Half of it is there from the start and the rest comes
 * move by move, so that a hard stretch cannot starve the moves after it.
 */
export class RationedSolver {
  /** The share of the game's moves that is made with this one. The last move gets all that it needs. */
  progress = 0;
  private readonly spent = { counting: 0, nearby: 0, comparing: 0 };

  constructor(
    readonly knowledge: Knowledge,
    private readonly allowance: Allowance,
  ) {}

  isSafeByNearbyNumbers(cell: PaddedIndex): boolean {
    const { knowledge } = this;
    knowledge.deduce();
    if (knowledge.state[cell] === UNKNOWN && this.canAfford('nearby')) {
      const part = partAround(knowledge, cell, NUMBERS_FOR_A_PROOF);
      this.lookNearby((budget) => proveForcedCells(knowledge, [part], budget));
    }
    return knowledge.state[cell] === SAFE;
  }

  /** A count of the whole board, or else an estimate from the numbers nearest to the cells. */
  solveFor(cells: readonly PaddedIndex[]): Solved {
    const { knowledge } = this;
    if (!this.canAfford('counting')) {
      const numbers = this.numbersToEstimate(cells);
      return { knowledge, chances: this.lookNearby((budget) => estimateFrom(knowledge, numbers, budget)) };
    }
    const solved = solveRealBoard(knowledge);
    const { steps } = solved.chances;
    this.spent.counting += steps;
    // The risk of several cells together takes a second count, on a copy of the board.
    if (cells.length > 1) this.spent.counting += steps + knowledge.board.length / CELLS_COPIED_PER_STEP;
    return solved;
  }

  isUnavoidable(guessed: readonly PaddedIndex[]): boolean {
    if (!this.canAfford('nearby')) return false;
    return this.lookNearby((budget) => unavoidableRegion(this.knowledge, guessed, budget)) !== undefined;
  }

  /** For a forced guess, once the knowledge has learnt what the exact count proves. */
  betterGuess(solved: Solved, played: PlayedGuess): BetterGuess | undefined {
    if (!this.canAfford('comparing')) return farSaferGuess(solved, played);
    // Finding the candidates takes a look at every cell.
    const budget = { steps: STEPS_PER_COMPARISON - this.knowledge.board.length };
    const better = betterGuess(solved, played, budget);
    this.spent.comparing += STEPS_PER_COMPARISON - budget.steps;
    return better;
  }

  private numbersToEstimate(cells: readonly PaddedIndex[]): Part {
    const { knowledge } = this;
    const unknown = cells.find((cell) => knowledge.state[cell] === UNKNOWN);
    if (unknown === undefined || !this.canAfford('nearby')) return [];
    return partAround(knowledge, unknown, NUMBERS_FOR_AN_ESTIMATE);
  }

  private lookNearby<Result>(look: (budget: Budget) => Result): Result {
    const budget = { steps: STEPS_PER_LOOK };
    const result = look(budget);
    this.spent.nearby += STEPS_TO_BEGIN_A_LOOK + STEPS_PER_LOOK - budget.steps;
    return result;
  }

  private canAfford(work: keyof Allowance): boolean {
    return this.progress === 1 || this.spent[work] < (this.allowance[work] * (1 + this.progress)) / 2;
  }
}
