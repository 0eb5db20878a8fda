import type { Cell, Size } from '../../game/geometry.js';
import type { Grade } from '../../game/rules.js';
import { type Condition, provable } from './provable.js';

export interface Grading {
  readonly grade: Grade;
  readonly timesStuck: number;
}

const STUCK_FOR_EVIL = 3;
const UNDECIDED = 0;
const OPEN = 1;
const MINE = 2;

/**
 * The definition of the grades, followed to the letter and with no limit on work. It shares nothing with the
 * dealer's solver, so that tuning that one cannot change a daily board. A cell is `row * width + col`.
 */
export class ExactGrader {
  private readonly neighbours: number[][];
  private readonly state: Uint8Array;
  /** For each cell, how many of its neighbours are undecided, and how many of those are mines. */
  private readonly room: Uint8Array;
  private readonly need: Uint8Array;
  private readonly changed: number[] = [];
  private mineAt: Uint8Array = new Uint8Array();
  private minesLeft = 0;
  private safeLeft = 0;

  constructor(private readonly size: Size) {
    const cells = size.height * size.width;
    this.neighbours = Array.from({ length: cells }, (_, cell) => cellsAround(size, cell));
    this.state = new Uint8Array(cells);
    this.room = new Uint8Array(cells);
    this.need = new Uint8Array(cells);
  }

  /** Returns nothing if the layout needs a guess. `start` must be safe. */
  grade(mineAt: Uint8Array, start: Cell): Grading | undefined {
    this.begin(mineAt);
    this.settle([start.row * this.size.width + start.col]);
    let grade: Grade = 'easy';
    let timesStuck = 0;
    while (this.minesLeft > 0 && this.safeLeft > 0) {
      const conditions = this.conditions();
      const byPairs = settledByPairs(conditions);
      if (byPairs.length > 0) {
        if (grade === 'easy') grade = 'medium';
        this.settle(byPairs);
        continue;
      }
      const { safe, mines } = provable(conditions, this.undecidedCells(), this.minesLeft);
      if (safe.length === 0) return undefined;
      timesStuck++;
      grade = timesStuck < STUCK_FOR_EVIL ? 'hard' : 'evil';
      this.settle([...safe, ...mines]);
    }
    return { grade, timesStuck };
  }

  private begin(mineAt: Uint8Array): void {
    this.mineAt = mineAt;
    this.state.fill(UNDECIDED);
    this.need.fill(0);
    this.minesLeft = 0;
    for (let cell = 0; cell < mineAt.length; cell++) {
      this.room[cell] = this.neighbours[cell].length;
      if (!mineAt[cell]) continue;
      this.minesLeft++;
      for (const neighbour of this.neighbours[cell]) this.need[neighbour]++;
    }
    this.safeLeft = mineAt.length - this.minesLeft;
  }

  /** Takes cells that are proved, and then uses single numbers until they run out. */
  private settle(cells: readonly number[]): void {
    const { changed, need, room } = this;
    for (const cell of cells) this.decide(cell);
    for (let number = changed.pop(); number !== undefined; number = changed.pop()) {
      if (room[number] === 0 || (need[number] > 0 && need[number] < room[number])) continue;
      for (const cell of this.neighbours[number]) this.decide(cell);
    }
  }

  private decide(cell: number): void {
    const { state, changed, need, room } = this;
    if (state[cell] !== UNDECIDED) return;
    const mine = this.mineAt[cell];
    state[cell] = mine ? MINE : OPEN;
    this.minesLeft -= mine;
    this.safeLeft -= 1 - mine;
    if (!mine) changed.push(cell);
    for (const neighbour of this.neighbours[cell]) {
      room[neighbour]--;
      need[neighbour] -= mine;
      if (state[neighbour] === OPEN) changed.push(neighbour);
    }
  }

  private conditions(): Condition[] {
    const { state, room, need } = this;
    const conditions: Condition[] = [];
    for (let number = 0; number < state.length; number++) {
      if (state[number] !== OPEN || room[number] === 0) continue;
      const cells = this.neighbours[number].filter((cell) => state[cell] === UNDECIDED);
      conditions.push({ need: need[number], cells });
    }
    return conditions;
  }

  private undecidedCells(): number[] {
    return [...this.state.keys()].filter((cell) => this.state[cell] === UNDECIDED);
  }
}

/** If B needs as many more mines than A as it has cells outside A's, every cell that they do not share is settled. */
function settledByPairs(conditions: readonly Condition[]): number[] {
  const settled: number[] = [];
  for (const a of conditions) {
    for (const b of conditions) {
      if (b.need < a.need || !mayOverlap(a, b)) continue;
      const onlyB = b.cells.filter((cell) => !a.cells.includes(cell));
      if (b.need - a.need !== onlyB.length) continue;
      settled.push(...onlyB, ...a.cells.filter((cell) => !b.cells.includes(cell)));
    }
  }
  return settled;
}

/** A condition's cells are in ascending order. */
function mayOverlap({ cells: a }: Condition, { cells: b }: Condition): boolean {
  return a !== b && a[0] <= b[b.length - 1] && b[0] <= a[a.length - 1];
}

function cellsAround({ height, width }: Size, cell: number): number[] {
  const row = Math.floor(cell / width);
  const col = cell % width;
  const cells: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, height - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, width - 1); c++) {
      if (r !== row || c !== col) cells.push(r * width + c);
    }
  }
  return cells;
}
