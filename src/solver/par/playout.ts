import type { Cell } from '../../game/geometry.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { BLANK, DIRECTIONS, LONE, MINED, type Terrain } from './terrain.js';

export interface ParMove extends Cell {
  readonly kind: 'reveal' | 'flag' | 'chord';
}

export interface Watcher {
  clicked(kind: ParMove['kind'], cell: PaddedIndex): void;
  opened(cell: PaddedIndex): void;
}

/** A game played by one who knows the mines. It is far lighter than `Game`, since no click can go wrong. */
export class Playout {
  /** 1 for an open cell or a flagged mine. */
  private readonly done: Uint8Array;
  private scanned = 0 as PaddedIndex;

  constructor(
    private readonly terrain: Terrain,
    private readonly watcher: Watcher,
  ) {
    this.done = new Uint8Array(terrain.board.length);
  }

  /** The first covered blank or lone cell in column order, or nothing once the game is won. */
  firstCovered(): PaddedIndex | undefined {
    const { kind } = this.terrain;
    for (; this.scanned < kind.length; this.scanned++) {
      const cell = this.scanned;
      if (!this.done[cell] && (kind[cell] === BLANK || kind[cell] === LONE)) return cell;
    }
    return undefined;
  }

  /** Makes no click on an open cell. */
  reveal(cell: PaddedIndex): void {
    if (this.done[cell]) return;
    this.watcher.clicked('reveal', cell);
    this.open(cell);
  }

  /** Flags the mines of an open number and chords it, unless that would open nothing. */
  chord(cell: PaddedIndex): void {
    const { board, kind } = this.terrain;
    if (!this.hasCoveredNeighbour(cell)) return;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = board.neighbour(cell, direction);
      if (kind[neighbour] !== MINED || this.done[neighbour]) continue;
      this.done[neighbour] = 1;
      this.watcher.clicked('flag', neighbour);
    }
    this.watcher.clicked('chord', cell);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = board.neighbour(cell, direction);
      if (this.canOpen(neighbour)) this.open(neighbour);
    }
  }

  private hasCoveredNeighbour(cell: PaddedIndex): boolean {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (this.canOpen(this.terrain.board.neighbour(cell, direction))) return true;
    }
    return false;
  }

  private canOpen(cell: PaddedIndex): boolean {
    return !this.done[cell] && this.terrain.kind[cell] > MINED;
  }

  private open(cell: PaddedIndex): void {
    const { kind, openings, openingOf } = this.terrain;
    if (kind[cell] !== BLANK) this.openAlone(cell);
    else for (const member of openings[openingOf[cell]]) if (!this.done[member]) this.openAlone(member);
  }

  private openAlone(cell: PaddedIndex): void {
    this.done[cell] = 1;
    this.watcher.opened(cell);
  }
}

/** Wins with the given chords, in an order that takes one reveal for each connected group of them. */
export function movesFor(terrain: Terrain, chords: readonly PaddedIndex[]): ParMove[] {
  const isChord = new Uint8Array(terrain.board.length);
  for (const cell of chords) isChord[cell] = 1;
  const moves: ParMove[] = [];
  // The chord that became ready last is played first, so that consecutive clicks are close together.
  const ready: PaddedIndex[] = [];
  const playout = new Playout(terrain, {
    clicked(kind, cell) {
      const { row, col } = terrain.placeOf(cell);
      moves.push({ kind, row, col });
    },
    opened(cell) {
      if (isChord[cell]) ready.push(cell);
    },
  });
  const startAt = (start: PaddedIndex): void => {
    playout.reveal(start);
    for (let cell = ready.pop(); cell !== undefined; cell = ready.pop()) playout.chord(cell);
  };

  // An opening starts a group as cheaply as any of its chords would.
  for (const [firstBlank] of terrain.openings) startAt(firstBlank);
  for (const cell of chords) startAt(cell);
  for (let cell = playout.firstCovered(); cell !== undefined; cell = playout.firstCovered()) startAt(cell);
  return moves;
}
