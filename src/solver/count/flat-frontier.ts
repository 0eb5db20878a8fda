import { type Knowledge, OPEN } from '../deduce/knowledge.js';
import { BIT_COUNT, lowestBit, type PaddedBoard, type PaddedIndex } from '../deduce/padded-board.js';

/** More could have too many arrangements for a double. */
const MOST_CELLS = 250;
/** A need takes three bits, so this many fit a small integer. */
const SLOTS = 10;
const BITS_PER_SLOT = 3;
/** Each direction's bit in a 5x5 square whose top left 3x3 is centred on the cell. */
const SQUARE_BIT = [0, 1, 2, 5, 7, 10, 11, 12];

/** Cells that the same numbers touch. Each half-done number has a slot in a packed list of needs. */
export interface FlatGroup {
  readonly cells: PaddedIndex[];
  /** The needs of the numbers that begin here, in their slots. */
  newNeeds: number;
  /** A 1 in the slot of each number that touches the group. */
  oneMine: number;
  /** In the same slots, how many cells those numbers have in later groups. */
  room: number;
}

/** Lines up the whole frontier so that few numbers are half-done at a time. It reuses its arrays. */
export class FlatFrontier {
  /** For a number, a bit for each direction whose cell is not in a group yet. */
  private readonly unplaced: Uint8Array;
  private readonly slotOf: Int8Array;
  private readonly numberIn = new Int32Array(SLOTS);
  private slotsInUse = 0;

  constructor(private readonly board: PaddedBoard) {
    this.unplaced = new Uint8Array(board.length);
    this.slotOf = new Int8Array(board.length);
  }

  /** Nothing if the frontier is too long, or too tangled for the slots. */
  groupsOf(knowledge: Knowledge): FlatGroup[] | undefined {
    const { unplaced, slotOf } = this;
    for (const number of knowledge.numbers) {
      unplaced[number] = knowledge.unknownAround[number];
      slotOf[number] = -1;
    }
    this.slotsInUse = 0;
    const groups: FlatGroup[] = [];
    let cells = 0;
    for (const seed of knowledge.numbers) {
      for (let number = seed; unplaced[number] !== 0; number = this.nearestToDone() ?? seed) {
        const group = this.takeGroup(knowledge, number);
        if (!group) return undefined;
        groups.push(group);
        cells += group.cells.length;
        if (cells > MOST_CELLS) return undefined;
      }
    }
    return groups;
  }

  private nearestToDone(): PaddedIndex | undefined {
    const { unplaced, numberIn } = this;
    let best: number | undefined;
    for (let slots = this.slotsInUse; slots !== 0; slots &= slots - 1) {
      const number = numberIn[lowestBit(slots)];
      if (best === undefined || BIT_COUNT[unplaced[number]] < BIT_COUNT[unplaced[best]]) best = number;
    }
    return best as PaddedIndex | undefined;
  }

  /** The first unplaced cell of a number, with those that the same numbers touch. */
  private takeGroup(knowledge: Knowledge, number: PaddedIndex): FlatGroup | undefined {
    const { board, unplaced } = this;
    const cells: PaddedIndex[] = [];
    let wanted = 0;
    for (let mask = unplaced[number]; mask !== 0; mask &= mask - 1) {
      const direction = lowestBit(mask);
      const cell = board.neighbour(number, direction);
      const numbers = this.numbersAround(knowledge, cell) << SQUARE_BIT[direction];
      wanted ||= numbers;
      if (numbers === wanted) cells.push(cell);
    }
    return this.place(knowledge, cells);
  }

  private numbersAround({ state }: Knowledge, cell: PaddedIndex): number {
    let numbers = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (state[this.board.neighbour(cell, direction)] === OPEN) numbers |= 1 << SQUARE_BIT[direction];
    }
    return numbers;
  }

  private place({ state, need }: Knowledge, cells: PaddedIndex[]): FlatGroup | undefined {
    const { board, unplaced, slotOf } = this;
    for (const cell of cells) {
      for (let direction = 0; direction < 8; direction++) {
        unplaced[board.neighbour(cell, direction)] &= ~(0b10000000 >> direction);
      }
    }
    const group = { cells, newNeeds: 0, oneMine: 0, room: 0 };
    let finished = 0;
    for (let direction = 0; direction < 8; direction++) {
      const number = board.neighbour(cells[0], direction);
      if (state[number] !== OPEN) continue;
      const isNew = slotOf[number] < 0;
      if (isNew && !this.giveSlot(number)) return undefined;
      const shift = BITS_PER_SLOT * slotOf[number];
      if (isNew) group.newNeeds |= need[number] << shift;
      group.oneMine |= 1 << shift;
      group.room |= BIT_COUNT[unplaced[number]] << shift;
      if (unplaced[number] === 0) finished |= 1 << slotOf[number];
    }
    this.slotsInUse &= ~finished;
    return group;
  }

  private giveSlot(number: PaddedIndex): boolean {
    const slot = lowestBit(~this.slotsInUse);
    if (slot >= SLOTS) return false;
    this.slotOf[number] = slot;
    this.numberIn[slot] = number;
    this.slotsInUse |= 1 << slot;
    return true;
  }
}
