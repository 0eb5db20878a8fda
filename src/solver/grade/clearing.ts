import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { BoardSize } from '../../game/settings.js';
import { proveForcedCells } from '../count/certainties.js';
import { learnCertainties, solveRealBoard } from '../count/chances.js';
import type { Sweep } from '../count/sweep.js';
import { Tally } from '../count/tally.js';
import { frontierParts } from '../deduce/frontier.js';
import { Knowledge, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';

const COUNTING_STEPS = 500_000;

/** Plays a layout by logic alone: it learns a cell's number only after proving the cell safe. */
export class Clearing {
  readonly knowledge: Knowledge;
  private readonly untouched: Knowledge;
  protected readonly numberAt: Uint8Array;

  constructor(size: BoardSize) {
    this.untouched = Knowledge.untouched(size);
    this.knowledge = this.untouched.clone();
    this.numberAt = new Uint8Array(this.knowledge.board.length);
  }

  /** Starts afresh, reusing the arrays. `first` must be safe. */
  begin({ height, width, mineAt }: Layout, first: Cell): void {
    const { board } = this.knowledge;
    this.numberAt.fill(0);
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        if (mineAt[row * width + col]) this.countMine(board.at(row, col), 1);
      }
    }
    this.knowledge.copyFrom(this.untouched);
    this.knowledge.prove(board.at(first.row, first.col), false);
  }

  /** The unknown cells are all mines or all safe, so the game is as good as won. */
  get isCleared(): boolean {
    const { minesLeft, unknownCount } = this.knowledge;
    return minesLeft === 0 || minesLeft === unknownCount;
  }

  /** Goes as far as single numbers allow. */
  advanceBySingles(): void {
    const { knowledge } = this;
    do {
      for (let cell = knowledge.nextSafeCell(); cell !== undefined; cell = knowledge.nextSafeCell()) {
        this.open(cell);
      }
      knowledge.applySingles();
    } while (knowledge.nextSafeCell() !== undefined);
  }

  /** Goes as far as single numbers and pairs allow. */
  advanceSimply(): void {
    do this.advanceBySingles();
    while (this.knowledge.applyOnePair());
  }

  /** Goes as far as any logic allows, cheap rules first. Returns true if that clears the board. */
  advanceFully(): boolean {
    do this.advanceSimply();
    while (!this.isCleared && this.count());
    return this.isCleared;
  }

  /** Proves all that the position does, opening nothing. Returns false if some of it was too hard to count. */
  proveEverything(): boolean {
    const { knowledge } = this;
    const { minesLeft, unknownCount } = knowledge;
    const parts = frontierParts(knowledge);
    const sweeps = proveForcedCells(knowledge, parts, { steps: COUNTING_STEPS });
    if (sweeps.length === parts.length && !mineTotalMatters(sweeps, minesLeft, unknownCount)) return true;
    const solved = solveRealBoard(knowledge);
    learnCertainties(solved);
    return solved.chances.exact;
  }

  /** Puts a mine under a cell (+1) or takes one away (-1). Changes to decided cells wait for the next `begin`. */
  changeMines(cell: PaddedIndex, change: number): void {
    if (this.knowledge.state[cell] !== UNKNOWN) return;
    this.countMine(cell, change);
    this.knowledge.changeMines(cell, change);
  }

  protected open(cell: PaddedIndex): void {
    this.knowledge.open(cell, this.numberAt[cell]);
  }

  private countMine(cell: PaddedIndex, change: number): void {
    const { board } = this.knowledge;
    for (let direction = 0; direction < 8; direction++)
      this.numberAt[board.neighbour(cell, direction)] += change;
  }

  /** Returns true if counting arrangements proved anything. */
  private count(): boolean {
    const { knowledge } = this;
    const unknownBefore = knowledge.unknownCount;
    const parts = frontierParts(knowledge);
    const sweeps = proveForcedCells(knowledge, parts, { steps: COUNTING_STEPS });
    if (knowledge.unknownCount < unknownBefore) return true;
    if (sweeps.length < parts.length || !mineTotalMatters(sweeps, knowledge.minesLeft, unknownBefore))
      return false;
    return learnCertainties(solveRealBoard(knowledge));
  }
}

/**
 * The mine total proves nothing if every arrangement leaves both mines and safe cells among the untouched
 * cells.
 */
function mineTotalMatters(sweeps: readonly Sweep[], minesLeft: number, unknownCount: number): boolean {
  let mostMines = 0;
  let mostSafe = 0;
  for (const sweep of sweeps) {
    const tally = new Tally(sweep, 0);
    mostMines += tally.mostMines;
    mostSafe += tally.cells - tally.fewestMines;
  }
  return mostMines >= minesLeft || mostSafe >= unknownCount - minesLeft;
}
