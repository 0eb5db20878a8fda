import { type Cell, cellKey, indexOf, isAmong } from '../../game/geometry.js';
import type { FlaggedPosition } from '../../game/position.js';
import { narrowed } from './readings.js';
import { oneNumberSteps } from './rules/patterns.js';
import { premisesOf, type Step } from './step.js';

type FlagTest = (cell: Cell) => boolean;

export function flagTest(position: FlaggedPosition): FlagTest {
  const flags = new Set(position.flags);
  return (cell) => flags.has(indexOf(position, cell));
}

/** The steps of a cell's proof that a player has to see: a mine that is both proved and flagged needs none. */
export function shownSteps(steps: readonly Step[], cell: Cell, isFlagged: FlagTest): Step[] {
  const shown = [shortcutByFlags(steps[steps.length - 1], cell, isFlagged)];
  const needed = new Set(premisesOf(shown[0]).map(cellKey));
  for (const step of steps.slice(0, -1).reverse()) {
    const news = [...step.safeCells, ...step.mineCells.filter((mine) => !isFlagged(mine))];
    if (!news.some((settled) => needed.has(cellKey(settled)))) continue;
    shown.unshift(step);
    for (const premise of premisesOf(step)) needed.add(cellKey(premise));
  }
  return shown;
}

/** Once the mines of a pattern such as 1-2-1 are flagged, a single one of its numbers clears the cell. */
function shortcutByFlags(last: Step, cell: Cell, isFlagged: FlagTest): Step {
  const flagged = new Map(last.mineCells.filter(isFlagged).map((mine) => [mine, true]));
  if (flagged.size === 0) return last;
  const singles = oneNumberSteps(last.numbers.map((number) => narrowed(number, flagged)));
  return singles.find(({ safeCells }) => isAmong(cell, safeCells)) ?? last;
}
