import { clamp } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { BoardSize } from '../../game/settings.js';
import { PAIRS } from '../grade/grade.js';
import { type BoardSearch, Draft } from './draft.js';
import { Repair } from './repair.js';

/** Limits on the work, in cells played: each draw or repair pass plays the whole board. */
const DRAWING_CELLS = 30_000_000;
/** Tiny boards are often solvable however dense, so they always get some draws. */
const TRIAL_CELLS = 1500;
const REPAIR_CELLS = 10_000_000;
const MOST_DRAWS = 3000;
const FEWEST_PASSES = 80;
const MOST_PASSES = 20_000;
/** After this many passes for each layout of a tiny board, every one has been drawn many times over. */
const PASSES_PER_LAYOUT = 300;
const AFFORDABLE_DRAWS = 250;

/** Deals a board that logic alone clears, or nothing if it finds none within its limits. */
export function dealNoGuess(search: BoardSearch): Layout | undefined {
  const { size, onTrial } = search;
  const cells = size.height * size.width;
  const draft = new Draft(search);

  const drawingCells = drawingIsAffordable(size) ? DRAWING_CELLS : TRIAL_CELLS;
  const draws = Math.min(MOST_DRAWS, Math.floor(drawingCells / cells));
  for (let draw = 0; draw < draws; draw++) {
    draft.draw();
    if (draft.begin().advanceFully()) return draft.layout;
    onTrial?.();
  }

  const mostPasses = Math.min(MOST_PASSES, draft.layoutCount * PASSES_PER_LAYOUT);
  let passesLeft = clamp(REPAIR_CELLS / cells, FEWEST_PASSES, mostPasses);
  while (passesLeft > 0) {
    draft.draw();
    for (const repairs of new Repair(draft).passes(PAIRS)) {
      if (repairs === 0) return draft.layout;
      onTrial?.();
      if (--passesLeft <= 0) break;
    }
  }
  return undefined;
}

/**
 * Whether drawing until a board is solvable is affordable. Most forced guesses lie along the edges, and
 * the measured share of solvable boards is close to `e ** (-100 * density ** 5 * (height + width))`.
 */
export function drawingIsAffordable({ height, width, mines }: BoardSize): boolean {
  const cells = height * width;
  const expectedDraws = Math.exp(100 * (mines / cells) ** 5 * (height + width));
  return expectedDraws <= AFFORDABLE_DRAWS && expectedDraws * cells <= DRAWING_CELLS / 3;
}
