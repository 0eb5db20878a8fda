import { chanceAt, learnCertainties, type Solved } from '../count/chances.js';
import { UNKNOWN } from '../deduce/knowledge.js';
import { BIT_COUNT, type PaddedIndex } from '../deduce/padded-board.js';
import { type Endgame, playOut } from './endgame.js';
import { Lookahead } from './lookahead.js';
import { findFiftyFifty } from './unavoidable.js';

const ENDGAME_STEPS = 8_000_000;
export const LOOKAHEAD_STEPS = 1_000_000;
const FIFTY_FIFTY_STEPS = 100_000;

/** A cell, and how it was found. */
export type Guess = { readonly cell: PaddedIndex } & (
  | { readonly by: 'risk' }
  | { readonly by: 'endgame'; readonly endgame: Endgame }
  | { readonly by: 'fifty-fifty'; readonly cells: readonly PaddedIndex[] }
  | { readonly by: 'lookahead'; readonly lookahead: Lookahead }
);

/** With no safe cell to open, the unknown cell that gives the best chance of winning. */
export function bestGuess(position: Solved): Guess {
  if (!position.chances.exact) return { by: 'risk', cell: safestCell(position) };
  const solved = withMinesProved(position);

  const endgame = playOut(solved, { steps: ENDGAME_STEPS });
  if (endgame) return { by: 'endgame', cell: endgame.bestCell, endgame };

  const lookahead = new Lookahead(solved, { steps: LOOKAHEAD_STEPS });
  const candidates = lookahead.candidates();
  // A risk that has to be taken some time is taken now, since its number may help elsewhere.
  const cells = findFiftyFifty(solved, { steps: FIFTY_FIFTY_STEPS });
  if (cells) return { by: 'fifty-fifty', cell: lookahead.bestOf(cells).cell, cells };
  const free = candidates.filter((cell) => lookahead.traps.isFree(cell));
  if (free.length > 0) return { by: 'lookahead', cell: lookahead.bestOf(free).cell, lookahead };
  return { by: 'lookahead', cell: lookahead.bestOf(candidates).cell, lookahead };
}

/** Returns a copy that knows the mines which only the count proved, since they too can wall in a 50/50. */
function withMinesProved({ knowledge, chances }: Solved): Solved {
  const copy = { knowledge: knowledge.clone(), chances };
  learnCertainties(copy);
  return copy;
}

/** Of equally safe cells, one with few unknown neighbours is likeliest to open up. */
function safestCell(solved: Solved): PaddedIndex {
  const { knowledge } = solved;
  const riskOf = (cell: PaddedIndex): number => chanceAt(solved, cell);
  const neighboursOf = (cell: PaddedIndex): number => BIT_COUNT[knowledge.unknownAround[cell]];
  return knowledge.cellsIn(UNKNOWN).reduce((best, cell) => {
    const excess = riskOf(cell) - riskOf(best) || neighboursOf(cell) - neighboursOf(best);
    return excess < 0 ? cell : best;
  });
}
