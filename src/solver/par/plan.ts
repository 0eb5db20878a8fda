import type { PaddedIndex } from '../deduce/padded-board.js';
import { BLANK, DIRECTIONS, type Terrain } from './terrain.js';

/** The chords that are settled so far, and what they leave for others to do. */
export class ChordPlan {
  readonly chords: PaddedIndex[] = [];
  /** 1 for a cell that is chorded or touches a chord, and so is flagged or opened already. */
  readonly served: Uint8Array;
  /** Leads from a blank or a chord toward the cell that stands for its group. 0 elsewhere. */
  private readonly link: Int32Array;

  constructor(readonly terrain: Terrain) {
    const { board, kind, openings } = terrain;
    this.served = new Uint8Array(board.length);
    this.link = new Int32Array(board.length);
    for (const opening of openings) {
      for (const cell of opening) if (kind[cell] === BLANK) this.link[cell] = opening[0];
    }
  }

  add(chord: PaddedIndex): void {
    this.chords.push(chord);
    this.served[chord] = 1;
    this.link[chord] = chord;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = this.terrain.board.neighbour(chord, direction);
      this.served[neighbour] = 1;
      const group = this.groupOf(neighbour);
      if (group !== undefined) this.link[group] = chord;
    }
  }

  /** One cell for all the blanks and chords that a single reveal sets off. Returns nothing for any other cell. */
  groupOf(member: PaddedIndex): PaddedIndex | undefined {
    const { link } = this;
    if (link[member] === 0) return undefined;
    let cell: number = member;
    while (link[cell] !== cell) {
      link[cell] = link[link[cell]];
      cell = link[cell];
    }
    return cell as PaddedIndex;
  }
}
