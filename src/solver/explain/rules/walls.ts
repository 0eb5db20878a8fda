import { type Cell, sameCell } from '../../../game/geometry.js';
import type { Clue } from '../readings.js';
import type { Step } from '../step.js';
import { pairSteps } from './pairs.js';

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
  return walls.find((wall) => {
    const isInWall = (cell: Cell): boolean => wall.some((place) => sameCell(place, cell));
    return line.slice(1, -1).every(({ cells }) => cells.length === 3 && cells.every(isInWall));
  });
}

function haveSameEnds(step: Step, wall: Step): boolean {
  return step.numbers.at(0) === wall.numbers.at(-1) && step.numbers.at(-1) === wall.numbers.at(0);
}
