import { type Cell, isAmong } from '../../game/geometry.js';
import type { Grid } from '../../game/grid.js';
import type { Clue, Reading } from '../../solver/explain/readings.js';
import { plural } from '../grammar.js';
import type { Mark } from './stage.js';
import { type Chip, NUMBER_ROLES, type Phrase, type Role, say } from './stage.js';

export const MOST_NUMBER_CHIPS = 4;
const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** A number with its colour, which it keeps through all the stages of a step. */
export interface Named extends Clue {
  readonly chip: Chip;
}

/** `shown` says whether each chip has the number's own digit, or what is left of it without its known mines. */
export function named(numbers: readonly Clue[], shown: 'digit' | 'need' = 'digit'): Named[] {
  return numbers.map((clue, index) => ({
    ...clue,
    chip: { role: NUMBER_ROLES[index], cells: [{ row: clue.row, col: clue.col }], digit: clue[shown] },
  }));
}

/** The covered cells that these readings speak of. */
export function litAround(readings: readonly Reading[]): Mark {
  return {
    role: 'lit',
    cells: readings.flatMap(({ cells, knownMines, knownSafe }) => [...cells, ...knownMines, ...knownSafe]),
  };
}

/** The chip for an open number that no step of the prover names. */
export function numberOn(grid: Grid, cell: Cell, role: Role = 'number-a'): Chip {
  return { role, cells: [cell], digit: Number(grid.viewOf(cell)) };
}

/** Small counts are spelled out, so that they are not taken for numbers on the board. */
export function spelled(count: number): string {
  return COUNTS[count] ?? String(count);
}

export function counted(count: number, noun: string): string {
  return plural(count, noun).replace(String(count), spelled(count));
}

/** Says "its mine", "its two mines" or "its last mine" of a number that has `digit` mines in all. */
export function itsMines(count: number, digit: number): string {
  const its = count < digit ? 'its last' : 'its';
  return `${its} ${count === 1 ? 'mine' : counted(count, 'mine')}`;
}

/** "the x cells" */
export function the(role: Role, cells: readonly Cell[], noun = 'cell'): Phrase {
  return say`the ${{ role, cells }} ${noun}${cells.length === 1 ? '' : 's'}`;
}

/** "the two x cells" */
export function theCounted(role: Role, cells: readonly Cell[], noun = 'cell'): Phrase {
  if (cells.length === 1) return the(role, cells, noun);
  return say`the ${spelled(cells.length)} ${{ role, cells }} ${noun}s`;
}

export function theNumbers(numbers: readonly Named[]): Phrase {
  return joined(numbers.map(({ chip }) => say`the ${chip}`));
}

/** Joins the phrases that are not empty as a list with "and". */
export function joined(phrases: readonly Phrase[]): Phrase {
  const items = phrases.filter((phrase) => phrase.length > 0);
  return items.reduce((list, item, index) => {
    if (index === 0) return item;
    return say`${list}${index === items.length - 1 ? ' and ' : ', '}${item}`;
  }, []);
}

export function sharedCells(number: Clue, other: Clue): Cell[] {
  return number.cells.filter((cell) => isAmong(cell, other.cells));
}

export function cellsOutside(number: Clue, ...others: readonly Clue[]): Cell[] {
  return number.cells.filter((cell) => !others.some((other) => isAmong(cell, other.cells)));
}
