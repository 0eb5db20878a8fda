import { type Cell, distinct, isAmong } from '../../game/geometry.js';
import type { Reading } from '../../solver/explain/readings.js';
import { joined, type Named, spelled, the } from './phrases.js';
import { type Mark, type Phrase, type Role, type Stage, say, stage } from './stage.js';

/**
 * What the stages of one step have in common: a title, the numbers and settled cells that stay marked,
 * and whether all of it only follows from a supposition.
 */
export class Telling {
  readonly isSupposing: boolean;
  private readonly knownMines: Mark;
  private readonly supposedMines: Mark;
  private readonly knownSafe: Mark;
  private readonly supposedSafe: Mark;

  /** `supposed` holds the cells that are settled only by supposing. */
  constructor(
    private readonly title: string,
    readonly numbers: readonly Named[],
    supposed: readonly Cell[] = [],
    readings: readonly Reading[] = numbers,
  ) {
    const mines = distinct(readings.flatMap(({ knownMines }) => knownMines));
    const safe = distinct(readings.flatMap(({ knownSafe }) => knownSafe));
    const isSupposed = (cell: Cell): boolean => isAmong(cell, supposed);
    this.isSupposing = supposed.length > 0;
    this.knownMines = { role: 'known-mine', cells: mines.filter((cell) => !isSupposed(cell)) };
    this.supposedMines = { role: 'supposed-mine', cells: mines.filter(isSupposed) };
    this.knownSafe = { role: 'known-safe', cells: safe.filter((cell) => !isSupposed(cell)) };
    this.supposedSafe = { role: 'supposed-safe', cells: safe.filter(isSupposed) };
  }

  stage(sentences: readonly Phrase[], marks: readonly Mark[] = [], focus: Cell = this.numbers[0]): Stage {
    const numbers = this.numbers.map(({ chip }) => chip);
    const settled = [this.knownMines, this.supposedMines, this.knownSafe, this.supposedSafe];
    return stage(this.title, sentences, focus, [...marks, ...numbers, ...settled]);
  }

  get settledMineCount(): number {
    return this.knownMines.cells.length + this.supposedMines.cells.length;
  }

  /** "the two known ⚑ mines", or nothing. */
  get settledMines(): Phrase {
    return joined([minesCalled('known', this.knownMines), minesCalled('supposed', this.supposedMines)]);
  }

  /** "with the ✓ cells safe, ", or nothing. */
  get givenSafe(): Phrase {
    const marks = [this.knownSafe, this.supposedSafe].filter(({ cells }) => cells.length > 0);
    return marks.length > 0
      ? say`with ${joined(marks.map(({ role, cells }) => the(role, cells)))} safe, `
      : [];
  }

  /** For mines that an earlier stage of the same step found. */
  justFound(cells: readonly Cell[]): Mark {
    return { role: this.isSupposing ? 'supposed-mine' : 'mine', cells };
  }

  /** "the ✓ cells are safe" */
  areSafe(cells: readonly Cell[]): Phrase {
    return say`${this.claim(cells, 'safe', this.supposedSafe)} safe`;
  }

  areMines(cells: readonly Cell[]): Phrase {
    return say`${this.claim(cells, 'mine', this.supposedMines)} ${cells.length === 1 ? 'a mine' : 'mines'}`;
  }

  private claim(cells: readonly Cell[], role: Role, alreadySupposed: Mark): Phrase {
    if (!this.isSupposing) return say`${the(role, cells)} ${cells.length === 1 ? 'is' : 'are'}`;
    // The new cells must stand out from those that earlier links settled the same way.
    const newRole = alreadySupposed.cells.length > 0 ? 'group-z' : alreadySupposed.role;
    return say`${the(newRole, cells)} would be`;
  }
}

function minesCalled(adjective: string, mark: Mark): Phrase {
  const count = mark.cells.length;
  if (count === 0) return [];
  return count === 1
    ? say`the ${adjective} ${mark} mine`
    : say`the ${spelled(count)} ${adjective} ${mark} mines`;
}
