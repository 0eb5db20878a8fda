import { type Cell, cellAt } from '../../game/geometry.js';
import { COVERED, type Position } from '../../game/position.js';
import type { BoardSize } from '../../game/settings.js';
import { BIT_COUNT, lowestBit, PaddedBoard, type PaddedIndex, SHARED_WITH_PARTNER } from './padded-board.js';

// Cells in the margin around the board have state 0, which is none of these.
export const UNKNOWN = 1;
/** Proved safe, but its number is not yet seen. */
export const SAFE = 2;
export const OPEN = 3;
export const MINE = 4;

const AWAITS_SINGLE = 1;
const AWAITS_PAIR = 2;
const LAST_DIRECTION = 7;
const LAST_PARTNER = 23;

/**
 * What follows from the numbers seen so far, by the two cheap rules: one number alone, and two that
 * overlap. Work lists hold the numbers whose surroundings changed, so nothing is ever rescanned.
 */
export class Knowledge {
  readonly state: Uint8Array;
  /** A cell's number, or 0 until that is seen, less the proved mines around it. */
  readonly need: Int8Array;
  /** A bit for each direction in which the neighbour is unknown. */
  readonly unknownAround: Uint8Array;
  unknownCount = 0;
  minesLeft = 0;
  /** Open cells that had an unknown neighbour when last looked at. */
  numbers: PaddedIndex[] = [];
  /** A number that cannot be met, once one has turned up. */
  unmet: PaddedIndex | undefined = undefined;

  private safeCells: PaddedIndex[] = [];
  private readonly awaits: Uint8Array;
  private singles: PaddedIndex[] = [];
  private pairs: PaddedIndex[] = [];

  private constructor(readonly board: PaddedBoard) {
    this.state = new Uint8Array(board.length);
    this.need = new Int8Array(board.length);
    this.unknownAround = new Uint8Array(board.length);
    this.awaits = new Uint8Array(board.length);
  }

  static untouched(size: BoardSize): Knowledge {
    const knowledge = new Knowledge(new PaddedBoard(size));
    const { board, state, unknownAround } = knowledge;
    const { height, width } = size;
    for (let row = 0; row < height; row++) {
      const start = board.at(row, 0);
      const offBoard = (row === 0 ? 0b00000111 : 0) | (row === height - 1 ? 0b11100000 : 0);
      state.fill(UNKNOWN, start, start + width);
      unknownAround.fill(~offBoard, start, start + width);
      unknownAround[start] &= ~0b00101001;
      unknownAround[start + width - 1] &= ~0b10010100;
    }
    knowledge.unknownCount = height * width;
    knowledge.minesLeft = size.mines;
    return knowledge;
  }

  static of(position: Position): Knowledge {
    const knowledge = Knowledge.untouched(position);
    knowledge.board.forEach((cell, index) => {
      if (position.numbers[index] !== COVERED) knowledge.open(cell, position.numbers[index]);
    });
    for (const index of position.seenMines ?? []) knowledge.learnMine(cellAt(position, index));
    return knowledge;
  }

  clone(): Knowledge {
    const copy = new Knowledge(this.board);
    copy.copyFrom(this);
    return copy;
  }

  copyFrom(source: Knowledge): void {
    this.state.set(source.state);
    this.need.set(source.need);
    this.unknownAround.set(source.unknownAround);
    this.awaits.set(source.awaits);
    this.unknownCount = source.unknownCount;
    this.minesLeft = source.minesLeft;
    this.unmet = source.unmet;
    this.numbers = source.numbers.slice();
    this.safeCells = source.safeCells.slice();
    this.singles = source.singles.slice();
    this.pairs = source.pairs.slice();
  }

  open(cell: PaddedIndex, number: number): void {
    if (this.state[cell] === UNKNOWN) this.decide(cell, OPEN);
    this.state[cell] = OPEN;
    this.need[cell] += number;
    if (this.unknownAround[cell] !== 0) this.numbers.push(cell);
    this.revisit(cell);
  }

  prove(cell: PaddedIndex, isMine: boolean): void {
    this.decide(cell, isMine ? MINE : SAFE);
    if (!isMine) this.safeCells.push(cell);
  }

  /** For a mine that is known by other means than the numbers, which may also have proved it. */
  learnMine({ row, col }: Cell): void {
    const cell = this.board.at(row, col);
    if (this.state[cell] === UNKNOWN) this.prove(cell, true);
  }

  /** Any cell that is proved safe and not yet open. */
  nextSafeCell(): PaddedIndex | undefined {
    const { safeCells, state } = this;
    while (safeCells.length > 0 && state[safeCells[safeCells.length - 1]] !== SAFE) safeCells.pop();
    return safeCells.length > 0 ? safeCells[safeCells.length - 1] : undefined;
  }

  /** The same as `cellsIn(SAFE)`, without a scan of the board. */
  allSafeCells(): PaddedIndex[] {
    this.safeCells = this.safeCells.filter((cell) => this.state[cell] === SAFE);
    return this.safeCells.toSorted((a, b) => a - b);
  }

  /** For repairing a board: a mine was put under an unknown cell (+1) or taken from it (-1). */
  changeMines(cell: PaddedIndex, change: number): void {
    this.minesLeft += change;
    for (let direction = 0; direction <= LAST_DIRECTION; direction++) {
      const neighbour = this.board.neighbour(cell, direction);
      if (this.state[neighbour] !== OPEN) continue;
      this.need[neighbour] += change;
      this.revisit(neighbour);
    }
  }

  unknownNeighbours(cell: PaddedIndex): PaddedIndex[] {
    const cells: PaddedIndex[] = [];
    for (let mask = this.unknownAround[cell]; mask !== 0; mask &= mask - 1) {
      cells.push(this.board.neighbour(cell, lowestBit(mask)));
    }
    return cells;
  }

  cellsIn(state: number): PaddedIndex[] {
    const cells: PaddedIndex[] = [];
    for (let cell = this.state.indexOf(state); cell >= 0; cell = this.state.indexOf(state, cell + 1)) {
      cells.push(cell as PaddedIndex);
    }
    return cells;
  }

  /** Applies both rules until neither finds more. */
  deduce(): void {
    do this.applySingles();
    while (this.unmet === undefined && this.applyOnePair());
  }

  /** A number that needs none, or all, of its unknown neighbours decides them. */
  applySingles(): void {
    const { singles, need, unknownAround } = this;
    while (singles.length > 0) {
      const cell = singles.pop() as PaddedIndex;
      const unknown = unknownAround[cell];
      if (need[cell] < 0 || need[cell] > BIT_COUNT[unknown]) {
        this.unmet ??= cell;
      } else if (need[cell] === 0 || need[cell] === BIT_COUNT[unknown]) {
        this.proveAround(cell, unknown, need[cell] > 0);
      } else if (!(this.awaits[cell] & AWAITS_PAIR)) {
        this.awaits[cell] |= AWAITS_PAIR;
        this.pairs.push(cell);
      }
      this.awaits[cell] &= ~AWAITS_SINGLE;
    }
  }

  /** Stops at its first finding, so that the cheaper rule gets its turn. Returns false if there is none. */
  applyOnePair(): boolean {
    const { pairs } = this;
    while (pairs.length > 0) {
      const cell = pairs[pairs.length - 1];
      if (this.unknownAround[cell] !== 0 && this.compareWithPartners(cell)) return true;
      this.awaits[cell] &= ~AWAITS_PAIR;
      pairs.pop();
    }
    return false;
  }

  /** If one number needs as many more mines than another as it has cells of its own, those are all mines. */
  private compareWithPartners(cell: PaddedIndex): boolean {
    const { board, state, need, unknownAround } = this;
    const unknown = unknownAround[cell];
    for (let index = 0; index <= LAST_PARTNER; index++) {
      const partner = board.partner(cell, index);
      if ((unknown & SHARED_WITH_PARTNER[index]) === 0 || state[partner] !== OPEN) continue;
      const onlyHere = unknown & ~SHARED_WITH_PARTNER[index];
      const onlyThere = unknownAround[partner] & ~SHARED_WITH_PARTNER[LAST_PARTNER - index];
      if (onlyHere === 0 && onlyThere === 0) continue;
      const excess = need[cell] - need[partner];
      const minesAreHere = excess === BIT_COUNT[onlyHere];
      if (!minesAreHere && -excess !== BIT_COUNT[onlyThere]) continue;
      this.proveAround(cell, onlyHere, minesAreHere);
      this.proveAround(partner, onlyThere, !minesAreHere);
      return true;
    }
    return false;
  }

  private proveAround(cell: PaddedIndex, directions: number, areMines: boolean): void {
    for (let mask = directions; mask !== 0; mask &= mask - 1) {
      this.prove(this.board.neighbour(cell, lowestBit(mask)), areMines);
    }
  }

  private decide(cell: PaddedIndex, verdict: number): void {
    const { board, state, need, unknownAround } = this;
    const mine = verdict === MINE ? 1 : 0;
    state[cell] = verdict;
    this.unknownCount--;
    this.minesLeft -= mine;
    for (let direction = 0; direction <= LAST_DIRECTION; direction++) {
      const neighbour = board.neighbour(cell, direction);
      unknownAround[neighbour] &= ~(1 << (LAST_DIRECTION - direction));
      need[neighbour] -= mine;
      if (state[neighbour] === OPEN) this.revisit(neighbour);
    }
  }

  private revisit(cell: PaddedIndex): void {
    if (this.awaits[cell] & AWAITS_SINGLE) return;
    this.awaits[cell] |= AWAITS_SINGLE;
    this.singles.push(cell);
  }
}
