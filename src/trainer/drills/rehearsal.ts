import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import { proveForcedCells } from '../../solver/count/certainties.js';
import { learnCertainties, solveRealBoard } from '../../solver/count/chances.js';
import { frontierParts } from '../../solver/deduce/frontier.js';
import { UNKNOWN } from '../../solver/deduce/knowledge.js';
import type { PaddedIndex } from '../../solver/deduce/padded-board.js';
import type { Clue } from '../../solver/explain/readings.js';
import type { Step } from '../../solver/explain/step.js';
import { Clearing } from '../../solver/grade/clearing.js';

const SWEEP_STEPS = 5000;

/** A game played by logic on the solver's fast path, to find the moment at which a technique is needed. */
export class Rehearsal extends Clearing {
  private opened: PaddedIndex[] = [];
  private mineAt: Uint8Array = new Uint8Array();
  /** The prover compares cells by identity, so there is one object for each. */
  private readonly cells: Cell[] = [];

  override begin(layout: Layout, first: Cell): void {
    super.begin(layout, first);
    this.mineAt = layout.mineAt;
    this.opened = [];
  }

  /** They are in the order of opening. Revealing them on a `Game` gives the same position. */
  get openCells(): Cell[] {
    return this.opened.map((cell) => this.cellOf(cell));
  }

  get undecidedCount(): number {
    return this.knowledge.unknownCount;
  }

  take({ safeCells, mineCells }: Step): void {
    for (const cell of safeCells) this.settle(cell, false);
    for (const cell of mineCells) this.settle(cell, true);
  }

  /** A cell that is already decided is left as it is. */
  settle({ row, col }: Cell, isMine: boolean): void {
    const cell = this.knowledge.board.at(row, col);
    if (this.knowledge.state[cell] === UNKNOWN) this.knowledge.prove(cell, isMine);
  }

  /** Settles all that the numbers prove without the mine total, and returns whether that is anything. */
  useAllNumbers(): boolean {
    const before = this.undecidedCount;
    proveForcedCells(this.knowledge, frontierParts(this.knowledge), { steps: SWEEP_STEPS });
    return this.undecidedCount < before;
  }

  /** Settles all that the numbers prove with the mine total, and returns whether that is anything. */
  useTotal(): boolean {
    return learnCertainties(solveRealBoard(this.knowledge));
  }

  /** Makes a lucky guess beside a number, so that the game goes on. Returns false if there is none. */
  guess(): boolean {
    const { knowledge } = this;
    const lucky = knowledge.numbers
      .filter((number) => knowledge.unknownAround[number] !== 0)
      .flatMap((number) => knowledge.unknownNeighbours(number))
      .find((cell) => !this.mineAt[knowledge.board.cellIndexOf(cell)]);
    if (lucky !== undefined) knowledge.prove(lucky, false);
    return lucky !== undefined;
  }

  /** The numbers that touch an undecided cell, as the prover reads them. */
  clues(): Clue[] {
    const { knowledge } = this;
    const { need, unknownAround } = knowledge;
    return knowledge.numbers
      .filter((number) => unknownAround[number] !== 0)
      .map((number) => {
        const { row, col } = this.cellOf(number);
        return {
          row,
          col,
          digit: this.numberAt[number],
          need: need[number],
          cells: knowledge.unknownNeighbours(number).map((cell) => this.cellOf(cell)),
          knownMines: [],
          knownSafe: [],
        };
      });
  }

  protected override open(cell: PaddedIndex): void {
    super.open(cell);
    this.opened.push(cell);
  }

  private cellOf(cell: PaddedIndex): Cell {
    this.cells[cell] ??= this.knowledge.board.cellOf(cell);
    return this.cells[cell];
  }
}
