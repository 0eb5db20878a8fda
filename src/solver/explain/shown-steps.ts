import { type Cell, cellKey, distinct, indexOf, isAmong, neighboursOf } from '../../game/geometry.js';
import { COVERED, type FlaggedPosition } from '../../game/position.js';
import { type Clue, narrowed } from './readings.js';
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

/** An obvious step finds mines from one number with no earlier step, so it can be shown first. */
export function isObvious({ technique, numbers }: Step): boolean {
  return technique === 'all-mines' && numbers[0].knownSafe.length === 0;
}

/**
 * Puts steps before a count for the mines that a single number shows. The count is valid without them, but
 * they make its sum smaller and easier to follow.
 */
export function withObviousMinesFirst(step: Step, position: FlaggedPosition): Step[] {
  const { total, refutation } = step;
  const ending = typeof refutation === 'object' ? refutation.contradiction : step;
  if (!total || !ending.total || refutation === 'every-arrangement') return [step];
  const inRegions = new Set(ending.numbers.flatMap(({ cells }) => cells).map(cellKey));
  const rest = new Map(
    ending.total.cells.filter((cell) => !inRegions.has(cellKey(cell))).map((cell) => [cellKey(cell), cell]),
  );
  const settled = new Map<Cell, boolean>();
  const obvious: Step[] = [];
  for (const number of numbersTouching(position, rest.values())) {
    const news = number.cells
      .flatMap((cell) => rest.get(cellKey(cell)) ?? [])
      .filter((cell) => !settled.has(cell));
    if (number.cells.length !== number.digit || news.length === 0) continue;
    for (const cell of news) settled.set(cell, true);
    obvious.push({ technique: 'all-mines', numbers: [number], safeCells: [], mineCells: number.cells });
  }
  const reduced = narrowed(ending.total, settled);
  const count = refutation
    ? { ...step, refutation: { ...refutation, contradiction: { ...ending, total: reduced } } }
    : { ...step, total: reduced, mineCells: step.mineCells.filter((cell) => !settled.has(cell)) };
  const isFlagged = flagTest(position);
  return [...obvious.filter(({ mineCells }) => !mineCells.every(isFlagged)), count];
}

function numbersTouching(position: FlaggedPosition, cells: Iterable<Cell>): Clue[] {
  const digitAt = (cell: Cell): number => position.numbers[indexOf(position, cell)];
  const numbers = distinct([...cells].flatMap((cell) => neighboursOf(position, cell))).filter(
    (cell) => digitAt(cell) > 0,
  );
  return numbers.map((number) => ({
    ...number,
    digit: digitAt(number),
    need: digitAt(number),
    cells: neighboursOf(position, number).filter((cell) => digitAt(cell) === COVERED),
    knownMines: [],
    knownSafe: [],
  }));
}
