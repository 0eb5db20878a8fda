import { type Cell, distance, isAmong, sameCell } from '../../../game/geometry.js';
import { type Clue, overlapsAmong, type Reading } from '../readings.js';
import type { Step } from '../step.js';
import type { Technique } from '../techniques.js';

/** A number that needs all of its undecided cells, or none of them. */
export function oneNumberSteps(clues: readonly Clue[]): Step[] {
  const steps: Step[] = [];
  for (const clue of clues) {
    const { need, cells } = clue;
    if (cells.length === 0) continue;
    if (need === cells.length) {
      steps.push({ technique: 'all-mines', numbers: [clue], safeCells: [], mineCells: cells });
    } else if (need === 0) {
      steps.push({ technique: 'all-found', numbers: [clue], safeCells: cells, mineCells: [] });
    }
  }
  return steps;
}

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
function pairRule(fewer: Side, more: Side): Pick<Step, 'safeCells' | 'mineCells'> | undefined {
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

/** What each number of the line needs, and which of them face a mine. */
const WALLS = [
  { technique: '1-2-1', needs: [1, 2, 1], facingMines: [0, 2] },
  { technique: '1-2-2-1', needs: [1, 2, 2, 1], facingMines: [1, 2] },
] as const;

/**
 * A wall pattern is a 1-2 from each end. It takes the place of those pairs, or the easier name would
 * always win and the pattern would never be taught.
 */
export function pairAndWallSteps(clues: readonly Clue[]): Step[] {
  const steps: Step[] = [];
  for (const pair of pairSteps(clues)) {
    const wall = pair.technique === '1-2' ? wallStartingWith(pair, clues) : undefined;
    const isListed = wall && steps.some((step) => haveSameEnds(step, wall));
    if (!isListed) steps.push(wall ?? pair);
  }
  return steps;
}

function wallStartingWith({ numbers: [one, two] }: Step, clues: readonly Clue[]): Step | undefined {
  const along = { row: two.row - one.row, col: two.col - one.col };
  if (Math.abs(along.row) + Math.abs(along.col) !== 1) return undefined;
  const clueAt = (nth: number): Clue | undefined => {
    const place = { row: one.row + nth * along.row, col: one.col + nth * along.col };
    return clues.find((clue) => sameCell(clue, place));
  };
  for (const { technique, needs, facingMines } of WALLS) {
    const line = needs.map((_, nth) => clueAt(nth)).filter((clue) => clue !== undefined);
    if (!needs.every((need, nth) => line[nth]?.need === need)) continue;
    const faced = wallFacedBy(line, along);
    if (!faced) continue;
    const cells = [...new Set(line.flatMap((clue) => clue.cells))];
    const isMine = (cell: Cell): boolean => facingMines.some((nth) => sameCell(faced[nth], cell));
    const safeCells = cells.filter((cell) => !isMine(cell));
    return { technique, numbers: line, safeCells, mineCells: cells.filter(isMine) };
  }
  return undefined;
}

/** The cell in front of each number, if the inner numbers have three of those undecided and no others. */
function wallFacedBy(line: readonly Clue[], along: Cell): Cell[] | undefined {
  const walls = [1, -1].map((side) =>
    line.map(({ row, col }) => ({ row: row + side * along.col, col: col + side * along.row })),
  );
  const inner = line.slice(1, -1);
  if (inner.some(({ cells }) => cells.length !== 3)) return undefined;
  const undecided = inner.flatMap(({ cells }) => cells);
  return walls.find((wall) => undecided.every((cell) => isAmong(cell, wall)));
}

function haveSameEnds(step: Step, wall: Step): boolean {
  return step.numbers.at(0) === wall.numbers.at(-1) && step.numbers.at(-1) === wall.numbers.at(0);
}

/** Two numbers that share no cell add up like one, so the pair rule holds between them and a third. */
export function threeNumberSteps(clues: readonly Clue[]): Step[] {
  const steps: Step[] = [];
  for (const [middle, others] of overlapsAmong(clues)) {
    for (const [index, first] of others.entries()) {
      for (const last of others.slice(index + 1)) {
        if (first.cells.some((cell) => last.cells.includes(cell))) continue;
        const both = { need: first.need + last.need, cells: [...first.cells, ...last.cells] };
        const settled = pairRule(both, middle) ?? pairRule(middle, both);
        if (settled) steps.push({ technique: 'three-numbers', numbers: [first, middle, last], ...settled });
      }
    }
  }
  return steps;
}
