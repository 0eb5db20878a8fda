import type { Cell } from '../../game/geometry.js';

/**
 * How many mines some covered cells hold, as it reads once earlier steps have settled a few of them.
 * The prover makes one object for each cell, so it compares cells by identity.
 */
export interface Reading {
  /** The mines still to be found, all of them in `cells`. */
  readonly need: number;
  readonly cells: readonly Cell[];
  readonly knownMines: readonly Cell[];
  readonly knownSafe: readonly Cell[];
}

/** An open number and its reading. */
export interface Clue extends Cell, Reading {
  readonly digit: number;
}

/** True for a mine, false for a safe cell. */
export type Settled = ReadonlyMap<Cell, boolean>;

/** The reading once more cells are settled: the same object if that changes nothing. */
export function narrowed<Kind extends Reading>(reading: Kind, settled: Settled): Kind {
  if (!reading.cells.some((cell) => settled.has(cell))) return reading;
  const mines = reading.cells.filter((cell) => settled.get(cell) === true);
  const safe = reading.cells.filter((cell) => settled.get(cell) === false);
  return {
    ...reading,
    need: reading.need - mines.length,
    cells: reading.cells.filter((cell) => !settled.has(cell)),
    knownMines: [...reading.knownMines, ...mines],
    knownSafe: [...reading.knownSafe, ...safe],
  };
}

/** The reading if these cells, and no others, were settled. */
export function reread<Kind extends Reading>(reading: Kind, settled: Settled): Kind {
  const { need, cells, knownMines, knownSafe } = reading;
  const covered = [...cells, ...knownMines, ...knownSafe];
  const unread = {
    ...reading,
    need: need + knownMines.length,
    cells: covered,
    knownMines: [],
    knownSafe: [],
  };
  return narrowed(unread, settled);
}

export function isUpToDate({ cells, knownMines, knownSafe }: Reading, settled: Settled): boolean {
  const isSettled = (cell: Cell): boolean => settled.has(cell);
  return !cells.some(isSettled) && knownMines.every(isSettled) && knownSafe.every(isSettled);
}

export function cluesByCell(clues: readonly Clue[]): Map<Cell, Clue[]> {
  const byCell = new Map<Cell, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.cells) {
      const touching = byCell.get(cell);
      if (touching) touching.push(clue);
      else byCell.set(cell, [clue]);
    }
  }
  return byCell;
}

/** For each clue, the others that share an undecided cell with it. */
export function overlapsAmong(clues: readonly Clue[]): Map<Clue, Clue[]> {
  const byCell = cluesByCell(clues);
  const overlaps = new Map<Clue, Clue[]>();
  for (const clue of clues) {
    const others: Clue[] = [];
    for (const cell of clue.cells) {
      for (const other of byCell.get(cell) ?? []) {
        if (other !== clue && !others.includes(other)) others.push(other);
      }
    }
    overlaps.set(clue, others);
  }
  return overlaps;
}

/** Up to `most` clues linked to a cell through shared cells, nearest first. */
export function cluesLinkedTo(byCell: ReadonlyMap<Cell, readonly Clue[]>, start: Cell, most: number): Clue[] {
  const clues = new Set<Clue>();
  const cells = new Set([start]);
  // A set's iterator also visits what is added meanwhile, which makes this a breadth-first walk.
  for (const cell of cells) {
    for (const clue of byCell.get(cell) ?? []) {
      if (clues.size === most) return [...clues];
      clues.add(clue);
      for (const linked of clue.cells) cells.add(linked);
    }
  }
  return [...clues];
}
