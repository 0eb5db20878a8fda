import { type Cell, clamp } from '../../game/geometry.js';
import { Grid } from '../../game/grid.js';
import type { Layout } from '../../game/layout.js';
import type { Random } from '../../game/random.js';
import { type BoardSize, protectedCells } from '../../game/settings.js';
import { Clearing } from '../grade/clearing.js';
import { Repair } from './repair.js';

/** Limits on the work, in cells played: each draw or repair pass plays the whole board. */
const DRAWING_CELLS = 30_000_000;
/** Tiny boards are often solvable however dense, so they always get some draws. */
const TRIAL_CELLS = 1500;
const REPAIR_CELLS = 10_000_000;
const MOST_DRAWS = 3000;
const FEWEST_PASSES = 80;
const MOST_PASSES = 20_000;
/** A layout that has not improved for this many passes is given up for a fresh one. */
const PATIENCE = 12;
const AFFORDABLE_DRAWS = 250;

/**
 * Deals a board that logic alone clears from `first`, or nothing if it finds none within its limits.
 * `onProgress` is told how many boards have been tried.
 */
export function dealNoGuess(
  size: BoardSize,
  first: Cell,
  random: Random,
  onProgress: (tried: number) => void = () => {},
): Layout | undefined {
  const cells = size.height * size.width;
  const keepClear = protectedCells({ ...size, firstClick: 'opening', noGuess: true }, first);
  const grid = new Grid(size.height, size.width);
  const clearing = new Clearing(size);
  let tried = 0;

  const drawingCells = drawingIsAffordable(size) ? DRAWING_CELLS : TRIAL_CELLS;
  const draws = Math.min(MOST_DRAWS, Math.floor(drawingCells / cells));
  for (let draw = 0; draw < draws; draw++) {
    grid.randomFillGrid(random, size.mines, keepClear);
    clearing.begin(grid.layout, first);
    if (clearing.advanceFully()) return grid.layout;
    onProgress(++tried);
  }

  let passesLeft = clamp(REPAIR_CELLS / cells, FEWEST_PASSES, MOST_PASSES);
  while (passesLeft > 0) {
    grid.randomFillGrid(random, size.mines, keepClear);
    const repair = new Repair(clearing, grid.layout, first, keepClear, random);
    let fewestRepairs = Infinity;
    for (let stalled = 0; stalled < PATIENCE && passesLeft > 0; passesLeft--) {
      const repairs = repair.pass();
      if (repairs === 0) return grid.layout;
      stalled = repairs < fewestRepairs ? 0 : stalled + 1;
      fewestRepairs = Math.min(fewestRepairs, repairs);
      onProgress(++tried);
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
