import { cellAt } from '../../game/geometry.js';
import { InputError } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import { Knowledge, OPEN } from '../deduce/knowledge.js';
import { clueAt } from '../explain/clues.js';
import { type Chances, chanceAt, computeChances } from './chances.js';

export interface Odds {
  /** False if the position was too hard to count. A 0 or a 1 is proved either way. */
  readonly exact: boolean;
  /** Row by row, the chance of a mine. NaN for an open cell. */
  readonly chances: Float64Array;
  /** The chance for each cell that no number touches. */
  readonly untouched: number;
}

export interface Solved {
  readonly knowledge: Knowledge;
  readonly chances: Chances;
}

export function computeOdds(position: Position): Odds {
  return oddsOf(solve(position));
}

/** Throws if no layout fits the position. */
export function solve(position: Position): Solved {
  const knowledge = Knowledge.of(position);
  const chances = computeChances(knowledge);
  if (!('unmet' in chances)) return { knowledge, chances };
  if (chances.unmet === 'total') {
    throw new InputError(
      `The position is impossible: its numbers cannot be met with a mine total of ${position.mines}.`,
    );
  }
  const overdrawn = firstOverdrawnNumber(position);
  const { row, col } =
    overdrawn === undefined ? knowledge.board.cellOf(chances.unmet) : cellAt(position, overdrawn);
  const number = `the ${position.numbers[row * position.width + col]} at row ${row + 1}, column ${col + 1}`;
  const cause =
    overdrawn === undefined ? 'together with the numbers near it' : 'by the covered cells around it';
  throw new InputError(`The position is impossible: ${number} cannot be met ${cause}.`);
}

export function oddsOf({ knowledge, chances }: Solved): Odds {
  const { height, width } = knowledge.board.size;
  const byCell = new Float64Array(height * width);
  knowledge.board.forEach((cell, index) => {
    byCell[index] = knowledge.state[cell] === OPEN ? Number.NaN : chanceAt(knowledge, chances, cell);
  });
  return { exact: chances.exact, chances: byCell, untouched: chances.untouched };
}

/** A number that is wrong on its own makes a better culprit than the one where the conflict came to light. */
function firstOverdrawnNumber(position: Position): number | undefined {
  const index = position.numbers.findIndex(
    (number, at) => number > (clueAt(position, at)?.cells.length ?? 0),
  );
  return index < 0 ? undefined : index;
}
