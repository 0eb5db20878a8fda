import { type Cell, type CellIndex, cellAt } from '../../game/geometry.js';
import { type Grade, gradesNear } from '../../game/rules.js';
import { type BoardSize, protectedCells, type Settings } from '../../game/settings.js';
import { Clearing } from '../grade/clearing.js';
import { gradeEarned, playThrough } from '../grade/grade.js';
import { choose } from './draft.js';

/** Work is counted in cells played or listed. This much takes about a tenth of a second. */
const MOST_WORK = 400_000;

/** The board that was asked for cannot be had. */
export interface Shortfall {
  /** The grade to offer instead, or 'no-guess' for an ungraded board. It is undefined if neither was found. */
  readonly nearest: Grade | 'no-guess' | undefined;
}

/** In a single row or column nothing past a mine can be reached, so single numbers do all that logic can. */
export function isTooThinFor({ height, width }: BoardSize, grade: Grade): boolean {
  return grade !== 'easy' && Math.min(height, width) === 1;
}

/**
 * Reports a shortfall if no first cell can give the settings' grade. That is known only for a single row or
 * column, and where every layout can be tried; any other size has to be dealt to find out.
 */
export function knownShortfall(settings: Settings): Shortfall | undefined {
  const { grade } = settings;
  if (!grade) return undefined;
  if (isTooThinFor(settings, grade)) return { nearest: 'easy' };
  if (!hasFewLayouts(settings)) return undefined;
  const found = new Set<Grade | undefined>();
  for (const each of everyGrade({ ...settings, firstClick: 'opening' })) {
    if (each === grade) return undefined;
    found.add(each);
  }
  return { nearest: gradesNear(grade).find((other) => found.has(other)) };
}

function hasFewLayouts({ height, width, mines }: BoardSize): boolean {
  const cells = height * width;
  const starts = Math.ceil(height / 2) * Math.ceil(width / 2);
  const workPerLayout = cells + mines ** 2;
  return starts * choose(cells - 1, mines) * workPerLayout <= MOST_WORK;
}

function* everyGrade(settings: Settings): Generator<Grade | undefined, void> {
  const { height, width, mines } = settings;
  const layout = { height, width, mines, mineAt: new Uint8Array(height * width) };
  const cells = [...layout.mineAt.keys()];
  // The other three quarters of the board are mirror images.
  const isInFirstQuarter = ({ row, col }: Cell): boolean => row < height / 2 && col < width / 2;
  const clearing = new Clearing(settings);
  for (const first of cells.map((cell) => cellAt(settings, cell)).filter(isInFirstQuarter)) {
    const keepClear = protectedCells(settings, first);
    const free = cells.filter((cell) => !keepClear.includes(cell));
    for (const chosen of choices(free, mines)) {
      layout.mineAt.fill(0);
      for (const cell of chosen) layout.mineAt[cell] = 1;
      clearing.begin(layout, first);
      yield gradeEarned(playThrough(clearing, Infinity));
    }
  }
}

function* choices(cells: readonly CellIndex[], count: number): Generator<CellIndex[], void> {
  if (count === 0) return yield [];
  for (let first = 0; first + count <= cells.length; first++) {
    for (const rest of choices(cells.slice(first + 1), count - 1)) yield [cells[first], ...rest];
  }
}
