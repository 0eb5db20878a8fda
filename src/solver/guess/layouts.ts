import type { Budget } from '../count/sweep.js';
import { frontierParts } from '../deduce/frontier.js';
import { type Knowledge, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';

export const A_MINE = 9;
const STEPS_PER_CELL_TRIED = 3;

export interface Layouts {
  readonly cells: readonly PaddedIndex[];
  readonly count: number;
  /** For each of the cells and each layout, `A_MINE` or the mines among its unknown neighbours. */
  readonly shows: readonly Uint8Array[];
}

/**
 * Every way to fill the unknown cells, of which there are known to be `count`. Returns nothing if the budget
 * runs out.
 */
export function listLayouts(knowledge: Knowledge, count: number, budget: Budget): Layouts | undefined {
  const constraints = frontierParts(knowledge).flat();
  // Cells that numbers touch come first, which prunes the listing soonest.
  const cells = [...new Set([...constraints.flatMap(({ cells }) => cells), ...knowledge.cellsIn(UNKNOWN)])];
  const tallies = constraints.map(({ need, cells: own }) => ({ need, cellsLeft: own.length }));
  const talliesOf = cells.map((cell) =>
    tallies.filter((_, index) => constraints[index].cells.includes(cell)),
  );
  const neighboursOf = cells.map((cell) =>
    knowledge.unknownNeighbours(cell).map((other) => cells.indexOf(other)),
  );
  const mineAt = new Uint8Array(cells.length);
  const minesAround = new Uint8Array(cells.length);
  const shows = cells.map(() => new Uint8Array(count));
  let listed = 0;

  const record = (): void => {
    budget.steps -= cells.length;
    for (let index = 0; index < cells.length; index++)
      shows[index][listed] = mineAt[index] ? A_MINE : minesAround[index];
    listed++;
  };
  const changeMine = (index: number, change: number): void => {
    mineAt[index] += change;
    for (const tally of talliesOf[index]) tally.need -= change;
    for (const neighbour of neighboursOf[index]) minesAround[neighbour] += change;
  };
  const place = (index: number, minesLeft: number): void => {
    budget.steps -= STEPS_PER_CELL_TRIED;
    if (budget.steps < 0 || minesLeft < 0 || minesLeft > cells.length - index) return;
    if (index === cells.length) {
      record();
      return;
    }
    let mayBeSafe = true;
    let mayBeMine = true;
    for (const tally of talliesOf[index]) {
      tally.cellsLeft--;
      mayBeSafe &&= tally.need <= tally.cellsLeft;
      mayBeMine &&= tally.need > 0;
    }
    if (mayBeSafe) place(index + 1, minesLeft);
    if (mayBeMine) {
      changeMine(index, 1);
      place(index + 1, minesLeft - 1);
      changeMine(index, -1);
    }
    for (const tally of talliesOf[index]) tally.cellsLeft++;
  };
  place(0, knowledge.minesLeft);
  return budget.steps < 0 ? undefined : { cells, count, shows };
}
