import { cellAt } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { Random } from '../../game/random.js';
import { type Knowledge, MINE, OPEN, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { type Effort, playThrough, SINGLES } from '../grade/grade.js';
import type { Draft } from './draft.js';

const NUMBERS_COMPARED = 4;
const TRIES_FOR_UNTOUCHED = 30;
const TRIES_ANYWHERE = 200;
/** In a smaller pocket, trading mines within it only goes round in circles. */
const SMALL_POCKET = 12;
/** A layout that has not improved for this many passes is given up. */
const PATIENCE = 12;

/** Moves mines wherever the solver is stuck, editing the layout in place. */
export class Repair {
  private readonly knowledge: Knowledge;
  private readonly layout: Layout;
  private readonly random: Random;
  /** Cells that were unknown at this pass's first repair. Decided ones are dropped as they are drawn. */
  private unknownCells: PaddedIndex[] = [];

  constructor(private readonly draft: Draft) {
    this.knowledge = draft.clearing.knowledge;
    this.layout = draft.layout;
    this.random = draft.search.random;
  }

  /** Repairs in passes, and yields how often each was stuck, until that is 0 or stops getting smaller. */
  *passes(most: Effort): Generator<number, void> {
    let fewestRepairs = Infinity;
    for (let stalled = 0; fewestRepairs > 0 && stalled < PATIENCE; ) {
      const repairs = this.pass(most);
      stalled = repairs < fewestRepairs ? 0 : stalled + 1;
      fewestRepairs = Math.min(fewestRepairs, repairs);
      yield repairs;
    }
  }

  /**
   * Plays the board once, repairing as it goes, and returns how often it was stuck. A moved mine can undo
   * an earlier deduction, so only a pass that returns 0 proves the board solvable with at most that effort.
   */
  private pass(most: Effort): number {
    const clearing = this.draft.begin();
    if (playThrough(clearing, most).cleared) return 0;

    this.unknownCells = this.knowledge.cellsIn(UNKNOWN);
    let repairs = 0;
    while (!clearing.isCleared) {
      repairs++;
      if (!this.decideOneNumber()) return repairs + this.breachWalls();
      if (most === SINGLES) clearing.advanceBySingles();
      else clearing.advanceSimply();
    }
    return repairs;
  }

  /** Makes all the unknown cells around some number mines, or all of them safe. */
  private decideOneNumber(): boolean {
    const { knowledge, layout } = this;
    // Choosing by the density of what is left keeps mines from piling up in the last corner.
    const fill = knowledge.minesLeft / knowledge.unknownCount > layout.mines / layout.mineAt.length;
    let best: { cells: PaddedIndex[]; wrong: PaddedIndex[] } | undefined;
    for (let compared = 0; compared < NUMBERS_COMPARED; compared++) {
      const number = this.draw(knowledge.numbers, (cell) => knowledge.unknownAround[cell] !== 0);
      if (number === undefined) return false;
      const cells = knowledge.unknownNeighbours(number);
      const wrong = cells.filter((cell) => this.hasMine(cell) !== fill);
      if (!best || wrong.length < best.wrong.length) best = { cells, wrong };
    }
    if (!best) return false;
    for (const cell of best.wrong) {
      const other = this.findElsewhere(fill, best.cells);
      if (other === undefined) return false;
      this.swap(cell, other);
    }
    return true;
  }

  /** Prefers a cell that no number touches, since changing it disturbs no deduction. */
  private findElsewhere(withMine: boolean, avoid: readonly PaddedIndex[]): PaddedIndex | undefined {
    const { knowledge, layout } = this;
    let touched: PaddedIndex | undefined;
    for (let tries = 0; tries < TRIES_FOR_UNTOUCHED; tries++) {
      const cell = this.draw(this.unknownCells, (drawn) => knowledge.state[drawn] === UNKNOWN);
      if (cell === undefined || this.hasMine(cell) !== withMine || avoid.includes(cell)) continue;
      if (!this.isProtected(cell) && !this.touchesOpenCell(cell)) return cell;
      touched = cell;
    }
    if (touched !== undefined && !this.isProtected(touched) && this.unknownCells.length > SMALL_POCKET)
      return touched;

    for (let tries = 0; tries < TRIES_ANYWHERE; tries++) {
      const { row, col } = cellAt(layout, this.random(layout.mineAt.length));
      const cell = knowledge.board.at(row, col);
      if (knowledge.state[cell] !== UNKNOWN && this.hasMine(cell) === withMine && !this.isProtected(cell))
        return cell;
    }
    return undefined;
  }

  /** Safe cells walled in by mines can never be reached, so each trades places with a piece of its wall. */
  private breachWalls(): number {
    const { knowledge } = this;
    let breaches = 0;
    for (const cell of knowledge.cellsIn(UNKNOWN)) {
      if (this.hasMine(cell) || this.isProtected(cell)) continue;
      const around = knowledge.board.around(cell);
      const wall = around.filter(
        (neighbour) => knowledge.state[neighbour] === MINE && this.hasMine(neighbour),
      );
      if (wall.length === 0) continue;
      this.swap(cell, wall[this.random(wall.length)]);
      breaches++;
    }
    return breaches;
  }

  /** Draws a random item that passes `isLive`. Items that fail are removed from the list on the way. */
  private draw(items: PaddedIndex[], isLive: (item: PaddedIndex) => boolean): PaddedIndex | undefined {
    while (items.length > 0) {
      const index = this.random(items.length);
      if (isLive(items[index])) return items[index];
      items[index] = items[items.length - 1];
      items.pop();
    }
    return undefined;
  }

  private swap(a: PaddedIndex, b: PaddedIndex): void {
    for (const cell of [a, b]) {
      const change = this.hasMine(cell) ? -1 : 1;
      this.layout.mineAt[this.knowledge.board.cellIndexOf(cell)] += change;
      this.draft.clearing.changeMines(cell, change);
    }
  }

  private touchesOpenCell(cell: PaddedIndex): boolean {
    const { state, board } = this.knowledge;
    return board.around(cell).some((neighbour) => state[neighbour] === OPEN);
  }

  private hasMine(cell: PaddedIndex): boolean {
    return this.layout.mineAt[this.knowledge.board.cellIndexOf(cell)] === 1;
  }

  private isProtected(cell: PaddedIndex): boolean {
    return this.draft.keepClear.includes(this.knowledge.board.cellIndexOf(cell));
  }
}
