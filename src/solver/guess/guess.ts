import { type Chances, chanceAt, lowestChance } from '../count/chances.js';
import type { Solved } from '../count/odds.js';
import { type Knowledge, UNKNOWN } from '../deduce/knowledge.js';
import { BIT_COUNT, type PaddedIndex } from '../deduce/padded-board.js';
import { type Endgame, MOST_LAYOUTS, MOST_LAYOUTS_IN_FULL, playOut } from './endgame.js';
import type { Idea } from './ideas.js';
import { QuickCounter } from './quick-count.js';

const ENDGAME_STEPS = 8_000_000;
/** Only cells nearly as safe as the safest are looked into. */
const SAFETY_MARGIN = 0.9;
const MOST_CANDIDATES = 24;
const UNTOUCHED_CANDIDATES = 6;
const LOOKAHEAD_STEPS = 1_000_000;
/** What an outcome that proves a safe cell is worth beyond surviving the next move. */
const PROGRESS_BONUS = 0.04;

interface Candidate {
  readonly cell: PaddedIndex;
  readonly safety: number;
}

/** A cell, and how it was found. */
export type Guess = { readonly cell: PaddedIndex } & (
  | { readonly by: 'endgame'; readonly endgame: Endgame }
  | { readonly by: 'lookahead' }
);

/** With no safe cell to open, the unknown cell that gives the best chance of winning. */
export function bestGuess(solved: Solved, without?: Idea): Guess {
  if (solved.chances.exact && without !== 'endgames') {
    const mostLayouts = without === 'long-endgames' ? MOST_LAYOUTS_IN_FULL : MOST_LAYOUTS;
    const endgame = playOut(solved, { steps: ENDGAME_STEPS }, mostLayouts);
    if (endgame) return { by: 'endgame', cell: endgame.bestCell, endgame };
  }
  return { by: 'lookahead', cell: bestByLookahead(solved) };
}

function bestByLookahead({ knowledge, chances }: Solved): PaddedIndex {
  const candidates = candidatesFor(knowledge, chances);
  let best = { cell: candidates[0].cell, score: 0 };
  if (!chances.exact) return best.cell;

  const counter = new QuickCounter(knowledge.board, { steps: LOOKAHEAD_STEPS });
  for (const { cell, safety } of candidates) {
    if (safety * (1 + PROGRESS_BONUS) <= best.score) break;
    const score = scoreOf(knowledge, chances, cell, counter);
    if (score === undefined) break;
    if (score > best.score) best = { cell, score };
  }
  return best.cell;
}

/** Safest first. Of the untouched cells, those with few unknown neighbours are likeliest to open up. */
function candidatesFor(knowledge: Knowledge, chances: Chances): Candidate[] {
  const { unknownAround } = knowledge;
  const untouched = knowledge.cellsIn(UNKNOWN).filter((cell) => !chances.frontier.has(cell));
  untouched.sort((a, b) => BIT_COUNT[unknownAround[a]] - BIT_COUNT[unknownAround[b]]);
  const cells = [...chances.frontier.keys(), ...untouched.slice(0, UNTOUCHED_CANDIDATES)];
  const leastSafety = (1 - lowestChance(knowledge, chances)) * SAFETY_MARGIN;
  return cells
    .map((cell) => ({ cell, safety: 1 - chanceAt(knowledge, chances, cell) }))
    .filter(({ safety }) => safety >= leastSafety)
    .sort((a, b) => b.safety - a.safety)
    .slice(0, MOST_CANDIDATES);
}

/** The chance of surviving this guess and the move after it. Nothing once the budget is spent. */
function scoreOf(
  knowledge: Knowledge,
  chances: Chances,
  cell: PaddedIndex,
  counter: QuickCounter,
): number | undefined {
  const knownMines = -knowledge.need[cell];
  const outcome = knowledge.clone();
  let score = 0;
  let outcomes = 0;
  for (let more = 0; more <= BIT_COUNT[knowledge.unknownAround[cell]]; more++) {
    outcome.copyFrom(knowledge);
    outcome.open(cell, knownMines + more);
    const next = counter.count(outcome);
    if (counter.budget.steps < 0) return undefined;
    if (!next) continue;
    const nextRisk = lowestChance(outcome, next);
    const progresses = nextRisk === 0 || nextRisk === 1;
    score += Math.exp(next.logWays - chances.logWays) * (progresses ? 1 + PROGRESS_BONUS : 1 - nextRisk);
    outcomes++;
  }
  // A cell that can show only one number tells nothing, so it is the last resort.
  return outcomes > 1 ? score : score / 2;
}
