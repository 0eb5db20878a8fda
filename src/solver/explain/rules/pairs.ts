import { type Cell, distance } from '../../../game/geometry.js';
import { type Clue, overlapsAmong, type Reading } from '../readings.js';
import type { Step } from '../step.js';
import type { Technique } from '../techniques.js';

type Side = Pick<Reading, 'need' | 'cells'>;

export function pairSteps(clues: readonly Clue[]): Step[] {
  const steps: Step[] = [];
  for (const [fewer, others] of overlapsAmong(clues)) {
    for (const more of others) {
      const settled = pairRule(fewer, more);
      if (!settled) continue;
      const numbers = settled.mineCells.length > 0 ? [fewer, more] : [more, fewer];
      steps.push({ technique: shapeOf(fewer, more), numbers, ...settled });
    }
  }
  return steps;
}

/**
 * If one side needs as many more mines than the other as it has cells of its own, those are all mines,
 * and the other side's own cells are all safe.
 */
export function pairRule(fewer: Side, more: Side): Pick<Step, 'safeCells' | 'mineCells'> | undefined {
  if (roomToSpare(fewer, more) !== 0) return undefined;
  const mineCells = ownCells(more, fewer);
  const safeCells = ownCells(fewer, more);
  return mineCells.length + safeCells.length > 0 ? { safeCells, mineCells } : undefined;
}

/** How many of its own cells `more` can do without, if the shared ones hold all that `fewer` needs. */
export function roomToSpare(fewer: Side, more: Side): number {
  let room = fewer.need - more.need;
  for (const cell of more.cells) {
    if (!fewer.cells.includes(cell)) room++;
  }
  return room;
}

function ownCells(side: Side, other: Side): Cell[] {
  return side.cells.filter((cell) => !other.cells.includes(cell));
}

function shapeOf(fewer: Clue, more: Clue): Technique {
  const shared = fewer.cells.filter((cell) => more.cells.includes(cell));
  const needTheSame = fewer.need === more.need;
  if (shared.length === 3 && !areInLine(shared)) return 'triangle';
  if (shared.length === 2 && areInLine([fewer, more])) {
    const areSideBySide = distance(fewer, more) === 1;
    const flankAGap = areSideBySide && distance(shared[0], shared[1]) > 1;
    if (flankAGap) return needTheSame ? 'hole' : 'triangle';
    if (!areSideBySide && needTheSame) return 'hole';
  }
  return needTheSame ? '1-1' : '1-2';
}

function areInLine(cells: readonly Cell[]): boolean {
  return cells.every(({ row }) => row === cells[0].row) || cells.every(({ col }) => col === cells[0].col);
}
