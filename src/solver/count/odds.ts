import { type Cell, cellAt, visitNeighbours } from '../../game/geometry.js';
import { COVERED, type Position } from '../../game/position.js';
import { Knowledge, OPEN } from '../deduce/knowledge.js';
import { chanceAt, computeChances, type Solved, solveRealBoard } from './chances.js';

export interface Odds {
  /** False if the position was too hard to count. A 0 or a 1 is proved either way. */
  readonly exact: boolean;
  /** Row by row, the chance of a mine. NaN for an open cell. */
  readonly chances: Float64Array;
  /** The chance for each cell that no number touches. */
  readonly untouched: number;
}

/** Why no layout fits a position. `alone` is a number with too few covered cells around it. */
export type Impossibility =
  { readonly impossible: 'total' } | { readonly impossible: 'alone' | 'together'; readonly number: Cell };

/** The position must come from a real board, so that some layout fits it. */
export function computeOdds(position: Position): Odds {
  return oddsOf(solveRealPosition(position));
}

export function solveRealPosition(position: Position): Solved {
  return solveRealBoard(Knowledge.of(position));
}

/** Accepts a position that may fit no layout, such as one from a file, and then says why none fits. */
export function solve(position: Position): Solved | Impossibility {
  const knowledge = Knowledge.of(position);
  const chances = computeChances(knowledge);
  if (!('unmet' in chances)) return { knowledge, chances };
  if (chances.unmet === 'total') return { impossible: 'total' };
  const overdrawn = firstOverdrawnNumber(position);
  if (overdrawn) return { impossible: 'alone', number: overdrawn };
  return { impossible: 'together', number: knowledge.board.cellOf(chances.unmet) };
}

export function oddsOf(solved: Solved): Odds {
  const { knowledge, chances } = solved;
  const { height, width } = knowledge.board.size;
  const byCell = new Float64Array(height * width);
  knowledge.board.forEach((cell, index) => {
    byCell[index] = knowledge.state[cell] === OPEN ? Number.NaN : chanceAt(solved, cell);
  });
  return { exact: chances.exact, chances: byCell, untouched: chances.untouched };
}

/** A number that is wrong on its own makes a better culprit than the one where the conflict came to light. */
function firstOverdrawnNumber(position: Position): Cell | undefined {
  const { numbers } = position;
  for (let index = 0; index < numbers.length; index++) {
    let covered = 0;
    visitNeighbours(position, index, (neighbour) => {
      if (numbers[neighbour] === COVERED) covered++;
    });
    if (numbers[index] > covered) return cellAt(position, index);
  }
  return undefined;
}

export function chanceOf(solved: Solved, { row, col }: Cell): number {
  return chanceAt(solved, solved.knowledge.board.at(row, col));
}
