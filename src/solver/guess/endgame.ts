import type { Solved } from '../count/chances.js';
import type { Budget } from '../count/sweep.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { EndgameSearch } from './endgame-search.js';
import { A_MINE, listLayouts } from './layouts.js';

const MOST_CELLS = 64;
/** The more layouts there are, the fewer cells the search can afford to try for each guess. */
const BREADTHS = [
  { mostLayouts: 500, breadth: Infinity },
  { mostLayouts: 3000, breadth: 4 },
  { mostLayouts: 15_000, breadth: 2 },
];

/** All that is left of the board, played out in every layout. */
export interface Endgame {
  readonly cells: readonly PaddedIndex[];
  readonly layouts: number;
  readonly bestCell: PaddedIndex;
  readonly mostWins: number;
  /** Returns nothing if the budget runs out. */
  winsOf(cell: PaddedIndex): number | undefined;
}

/** Returns nothing if too many cells or layouts are left, or if the budget runs out. */
export function playOut({ knowledge, chances }: Solved, budget: Budget): Endgame | undefined {
  const count = Math.round(Math.exp(chances.logWays));
  const limits = BREADTHS.find((limit) => count <= limit.mostLayouts);
  if (!limits || knowledge.unknownCount > MOST_CELLS) return undefined;
  const layouts = listLayouts(knowledge, count, budget);
  if (!layouts) return undefined;

  const { cells } = layouts;
  const search = new EndgameSearch(layouts, limits.breadth, budget);
  const best = search.bestGuess();
  if (budget.steps < 0) return undefined;
  const anyThatCanWin = layouts.shows.findIndex(([inFirstLayout]) => inFirstLayout !== A_MINE);
  return {
    cells,
    layouts: layouts.count,
    bestCell: cells[best.cell ?? anyThatCanWin],
    mostWins: best.wins,
    winsOf: (cell) => {
      const wins = search.winsOf(cells.indexOf(cell));
      return budget.steps < 0 ? undefined : wins;
    },
  };
}
