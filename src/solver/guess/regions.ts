import { fixedMines } from '../count/certainties.js';
import { type Budget, isSweep, sweepPart } from '../count/sweep.js';
import { type Constraint, frontierParts, type Part, partAround } from '../deduce/frontier.js';
import { type Knowledge, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';

const MOST_CONSTRAINTS = 64;
/** With more unknown cells than this, the mine total hardly ever fixes one region's share. */
const ENDGAME_CELLS = 200;
/**
 * A region may have this many untouched cells, which is enough for a box in a corner. A higher limit would
 * make a region of the whole unexplored board.
 */
const MOST_UNTOUCHED = 4;

/** Regions that may be cut off from the rest of the board, each as constraints that are true of its cells. */
export function* regionsAround(knowledge: Knowledge, cell: PaddedIndex, budget: Budget): Generator<Part> {
  const part = partAround(knowledge, cell, MOST_CONSTRAINTS);
  yield linkedTo(cell, withoutSubsets(part));
  yield part;
  if (knowledge.unknownCount <= ENDGAME_CELLS) yield regionFixedByTotal(knowledge, cell, budget);
}

export function cellsOfPart(part: Part): Set<PaddedIndex> {
  return new Set(part.flatMap(({ cells }) => cells));
}

/**
 * Subtracts each constraint from those that contain it. A number that touches both cells of a pair says
 * nothing about which is the mine, and is then no longer linked to them.
 */
function withoutSubsets(part: Part): Constraint[] {
  const reduced = [...part];
  const waiting = [...part];
  for (let inner = waiting.pop(); inner; inner = waiting.pop()) {
    for (const [index, outer] of reduced.entries()) {
      const rest = subtract(outer, inner);
      if (!rest) continue;
      reduced[index] = rest;
      waiting.unshift(rest);
    }
  }
  return reduced;
}

function subtract(outer: Constraint, inner: Constraint): Constraint | undefined {
  const isSmaller = inner.cells.length < outer.cells.length;
  if (!isSmaller || !inner.cells.every((cell) => outer.cells.includes(cell))) return undefined;
  const cells = outer.cells.filter((cell) => !inner.cells.includes(cell));
  return { source: outer.source, need: outer.need - inner.need, cells };
}

function linkedTo(start: PaddedIndex, constraints: readonly Constraint[]): Part {
  const linked = new Set<Constraint>();
  const reached = new Set([start]);
  for (const cell of reached) {
    for (const constraint of constraints) {
      if (linked.has(constraint) || !constraint.cells.includes(cell)) continue;
      linked.add(constraint);
      for (const other of constraint.cells) reached.add(other);
    }
  }
  return [...linked];
}

/** The one pocket that takes whatever mines the other parts leave. Empty if there is no such pocket. */
function regionFixedByTotal(knowledge: Knowledge, cell: PaddedIndex, budget: Budget): Part {
  const parts = frontierParts(knowledge);
  const touched = cellsOfPart(parts.flat());
  if (knowledge.unknownCount - touched.size > MOST_UNTOUCHED) return [];
  const untouched = new Set(knowledge.cellsIn(UNKNOWN).filter((other) => !touched.has(other)));

  const varying: Part[] = [];
  let need = knowledge.minesLeft;
  for (const part of parts) {
    const sweep = sweepPart(part, budget);
    const mines = isSweep(sweep) ? fixedMines(sweep) : undefined;
    if (mines === undefined) varying.push(part);
    else need -= mines;
  }
  if (varying.length > 1) return [];

  const numbers = varying.flat();
  const pocket = numbers.length > 0 ? cellsOfPart(numbers) : new Set([...untouched].slice(0, 1));
  for (const inside of pocket) {
    for (const neighbour of knowledge.board.around(inside)) {
      if (untouched.has(neighbour)) pocket.add(neighbour);
    }
  }
  const isWhole = [...untouched, cell].every((other) => pocket.has(other));
  return isWhole ? [...numbers, { source: cell, need, cells: [...pocket] }] : [];
}
