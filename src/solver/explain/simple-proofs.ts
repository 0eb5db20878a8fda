import { cellAt, indexOf, isOnBoard } from '../../game/geometry.js';
import type { Position } from '../../game/position.js';
import { type Clue, cluesTouching } from './clues.js';

export type Argument =
  | { readonly rule: 'single' }
  /** The first number has `ownCells` cells that the second does not touch. */
  | { readonly rule: 'pair'; readonly ownCells: number }
  | { readonly rule: 'pattern'; readonly name: string }
  | { readonly rule: 'chain' }
  | { readonly rule: 'count'; readonly minesLeft: number };

/** Why a cell is safe. Cells are board indices. */
export interface Proof {
  readonly cell: number;
  readonly argument: Argument;
  /** The numbers that the argument is about. */
  readonly numbers: readonly number[];
  /** Mines that it takes as known, and the further numbers that prove those. */
  readonly mines: readonly number[];
  readonly support: readonly number[];
}

/** Numbers in a line along a straight wall of covered cells, and which of them face a mine. */
const PATTERNS = [
  { values: [1, 2, 1], facingMines: [0, 2] },
  { values: [1, 2, 2, 1], facingMines: [1, 2] },
];
const WALLS = [
  { along: { row: 0, col: 1 }, facing: { row: -1, col: 0 } },
  { along: { row: 0, col: 1 }, facing: { row: 1, col: 0 } },
  { along: { row: 1, col: 0 }, facing: { row: 0, col: -1 } },
  { along: { row: 1, col: 0 }, facing: { row: 0, col: 1 } },
];

/** Finds the proofs that a beginner can follow: one number, a named pattern, or two numbers that overlap. */
export class SimpleProofs {
  /** For each mine found so far, the numbers that prove it. */
  private readonly proofOfMine = new Map<number, readonly number[]>();
  private readonly clueBySource: ReadonlyMap<number, Clue>;

  constructor(
    private readonly position: Position,
    private readonly clues: readonly Clue[],
  ) {
    this.clueBySource = new Map(clues.map((clue) => [clue.source, clue]));
    for (const clue of clues) {
      if (clue.need === clue.cells.length) this.learnMines(clue.cells, [clue.source]);
    }
  }

  /** All proofs by the easiest rule that clears a wanted cell. */
  easiest(isWanted: (cell: number) => boolean): Proof[] {
    const rules = [this.bySingle, this.byPattern, this.byPair];
    for (let minesKnown = -1; minesKnown < this.proofOfMine.size; ) {
      minesKnown = this.proofOfMine.size;
      for (const rule of rules) {
        const proofs = this.clues
          .flatMap((clue) => rule.call(this, clue))
          .filter(({ cell }) => isWanted(cell));
        if (proofs.length > 0) return proofs;
      }
      this.learnMinesFromPairs();
    }
    return [];
  }

  private bySingle(clue: Clue): Proof[] {
    const mines = this.knownMines(clue.cells);
    return mines.length === clue.need ? this.proofs(clue.cells, { rule: 'single' }, [clue], mines) : [];
  }

  private byPair(clue: Clue): Proof[] {
    return this.overlapsThatSatisfy(clue).flatMap(({ other, otherOwn, own }) =>
      this.proofs(own, { rule: 'pair', ownCells: otherOwn.length }, [other, clue], this.knownMines(own)),
    );
  }

  /** The numbers that must put so many mines in the cells they share with `clue` that it can take no more. */
  private overlapsThatSatisfy(clue: Clue): { other: Clue; otherOwn: number[]; own: number[] }[] {
    const others = new Map<number, Clue>();
    for (const cell of clue.cells) {
      for (const other of cluesTouching(this.position, cell)) others.set(other.source, other);
    }
    others.delete(clue.source);
    return [...others.values()].flatMap((other) => {
      const otherOwn = other.cells.filter((cell) => !clue.cells.includes(cell));
      const own = clue.cells.filter((cell) => !other.cells.includes(cell));
      const leastShared = other.need - otherOwn.length;
      const satisfies = leastShared > 0 && leastShared + this.knownMines(own).length === clue.need;
      return satisfies ? [{ other, otherOwn, own }] : [];
    });
  }

  private learnMinesFromPairs(): void {
    for (const clue of this.clues) {
      for (const { other, otherOwn, own } of this.overlapsThatSatisfy(clue)) {
        this.learnMines(otherOwn, [other.source, clue.source, ...this.supportFor(this.knownMines(own))]);
      }
    }
  }

  private byPattern(first: Clue): Proof[] {
    if (this.stillNeeds(first) !== 1) return [];
    return PATTERNS.flatMap((pattern) => WALLS.flatMap((wall) => this.matchPattern(first, pattern, wall)));
  }

  private matchPattern(
    first: Clue,
    { values, facingMines }: (typeof PATTERNS)[number],
    { along, facing }: (typeof WALLS)[number],
  ): Proof[] {
    const start = cellAt(this.position, first.source);
    const line: Clue[] = [];
    const wall: number[] = [];
    for (const [step, value] of values.entries()) {
      const place = { row: start.row + step * along.row, col: start.col + step * along.col };
      const faced = { row: place.row + facing.row, col: place.col + facing.col };
      const clue = this.clueBySource.get(indexOf(this.position, place));
      if (!isOnBoard(this.position, faced) || !clue || this.stillNeeds(clue) !== value) return [];
      line.push(clue);
      wall.push(indexOf(this.position, faced));
    }
    const facesOnlyTheWall = (clue: Clue): boolean => {
      const undecided = clue.cells.filter((cell) => !this.proofOfMine.has(cell));
      return undecided.length === 3 && undecided.every((cell) => wall.includes(cell));
    };
    if (!line.slice(1, -1).every(facesOnlyTheWall)) return [];

    const cells = [...new Set(line.flatMap((clue) => clue.cells))];
    const safe = cells.filter((cell) => !facingMines.includes(wall.indexOf(cell)));
    return this.proofs(safe, { rule: 'pattern', name: values.join('-') }, line, this.knownMines(cells));
  }

  private proofs(
    cells: readonly number[],
    argument: Argument,
    clues: readonly Clue[],
    mines: number[],
  ): Proof[] {
    const numbers = clues.map((clue) => clue.source);
    const support = this.supportFor(mines).filter((number) => !numbers.includes(number));
    const safe = cells.filter((cell) => !this.proofOfMine.has(cell));
    return safe.map((cell) => ({ cell, argument, numbers, mines, support }));
  }

  private learnMines(cells: readonly number[], numbers: readonly number[]): void {
    for (const cell of cells) {
      if (!this.proofOfMine.has(cell)) this.proofOfMine.set(cell, numbers);
    }
  }

  private knownMines(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.proofOfMine.has(cell));
  }

  private stillNeeds(clue: Clue): number {
    return clue.need - this.knownMines(clue.cells).length;
  }

  private supportFor(mines: readonly number[]): number[] {
    return [...new Set(mines.flatMap((mine) => this.proofOfMine.get(mine) ?? []))];
  }
}
