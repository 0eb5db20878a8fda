import { type CellIndex, visitNeighbours } from '../../game/geometry.js';
import { COVERED, type Position } from '../../game/position.js';
import type { Constraint } from '../deduce/frontier.js';

/** A number as the player reads it: its full value and all its covered neighbours, as board indices. */
export type Clue = Constraint<CellIndex>;

/** Nothing for a covered cell, or a number with no covered neighbour. */
export function clueAt(position: Position, source: number): Clue | undefined {
  const need = position.numbers[source];
  if (need === COVERED) return undefined;
  const cells: number[] = [];
  visitNeighbours(position, source, (neighbour) => {
    if (position.numbers[neighbour] === COVERED) cells.push(neighbour);
  });
  return cells.length > 0 ? { source, need, cells } : undefined;
}

export function cluesTouching(position: Position, cell: number): Clue[] {
  const clues: Clue[] = [];
  visitNeighbours(position, cell, (neighbour) => {
    const clue = clueAt(position, neighbour);
    if (clue) clues.push(clue);
  });
  return clues;
}

/** Up to `most` clues linked to a covered cell through shared cells, nearest first. */
export function cluesLinkedTo(position: Position, start: number, most: number): Clue[] {
  const clues = new Map<number, Clue>();
  const cells = new Set([start]);
  // A set's iterator also visits what is added meanwhile, which makes this a breadth-first walk.
  for (const cell of cells) {
    for (const clue of cluesTouching(position, cell)) {
      if (clues.size === most) return [...clues.values()];
      clues.set(clue.source, clue);
      for (const linked of clue.cells) cells.add(linked);
    }
  }
  return [...clues.values()];
}
