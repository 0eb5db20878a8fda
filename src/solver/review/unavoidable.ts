import { fixedMines } from '../count/fixed-mines.js';
import { type Budget, isSweep, type Layer, sweepPart } from '../count/sweep.js';
import type { Part } from '../deduce/frontier.js';
import { type Knowledge, OPEN, SAFE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { cellsOf, regionsAround } from './regions.js';

const MAY_SHOW_A_NUMBER: readonly number[] = [UNKNOWN, SAFE, OPEN];

/** Whether the guessed cells lie in a region that no move elsewhere can tell anything about. False if in doubt. */
export function isUnavoidable(
  knowledge: Knowledge,
  guessed: readonly PaddedIndex[],
  budget: Budget,
): boolean {
  for (const region of regionsAround(knowledge, guessed[0], budget)) {
    const cells = cellsOf(region);
    if (guessed.every((cell) => cells.has(cell)) && isCutOff(knowledge, region, cells, budget)) return true;
  }
  return false;
}

/**
 * If the mine total and every number outside count the same mines in each arrangement of the region,
 * any arrangement can be swapped for another without showing. That holds however the region was chosen.
 */
function isCutOff(
  knowledge: Knowledge,
  region: Part,
  cells: ReadonlySet<PaddedIndex>,
  budget: Budget,
): boolean {
  const { board, state } = knowledge;
  const sweep = sweepPart(region, budget);
  if (!isSweep(sweep) || fixedMines(sweep) === undefined || sweep.layers.some(isSafe)) return false;
  const border = new Set([...cells].flatMap((cell) => board.around(cell)));
  const witnesses = [...border].filter((cell) => !cells.has(cell) && MAY_SHOW_A_NUMBER.includes(state[cell]));
  return witnesses.every((witness) => {
    const seen = board.around(witness);
    return fixedMines(sweep, (cell) => seen.includes(cell)) !== undefined;
  });
}

function isSafe({ edges }: Layer): boolean {
  return edges.every(({ mines }) => mines === 0);
}
