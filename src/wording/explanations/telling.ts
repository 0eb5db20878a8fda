import type { Cell } from '../../game/geometry.js';
import type { FlaggedPosition } from '../../game/position.js';
import type { Clue } from '../../solver/explain/readings.js';
import { flagTest } from '../../solver/explain/shown-steps.js';
import type { Named } from './phrases.js';
import { joined, litAround, named, spelled, the } from './phrases.js';
import type { Mark, Phrase, Stage } from './stage.js';
import { say, stage } from './stage.js';
/** The position that is being explained, and whether all that is said only follows from a supposition. */
export interface Setting {
  readonly position: FlaggedPosition;
  readonly title: string;
  readonly isSupposing?: boolean;
}

/** What the stages of one step have in common: the numbers and the cells that stay marked, and the mood of its verbs. */
export class Telling {
  readonly numbers: readonly Named[];
  private readonly background: Mark[];

  /** With `need`, the numbers are shown reduced, and their known mines as taken off. */
  constructor(
    private readonly setting: Setting,
    clues: readonly Clue[],
    shown: 'digit' | 'need',
  ) {
    const keepsOwnDigit = ({ chip, digit }: Named): boolean =>
      Boolean(setting.isSupposing) && chip.digit !== digit;
    this.numbers = named(clues, shown).map((number) =>
      keepsOwnDigit(number) ? { ...number, chip: { ...number.chip, was: number.digit } } : number,
    );
    this.background = [...this.numbers.map(({ chip }) => chip), litAround(clues)];
    if (shown === 'need')
      this.background.push({ role: 'taken-off', cells: clues.flatMap(({ knownMines }) => knownMines) });
  }

  stage(sentences: readonly Phrase[], marks: readonly Mark[] = []): Stage {
    return stage(this.setting.title, sentences, this.numbers[0], [...marks, ...this.background]);
  }

  /** The stage that turns a reduced pattern into a plain one. There is none if it is plain already. */
  reduction(): Stage[] {
    const chips = named(this.numbers).map(({ chip, digit, need }) => ({
      ...chip,
      becomes: need < digit ? need : undefined,
    }));
    const clauses = this.numbers.flatMap(({ knownMines, need }, nth) =>
      knownMines.length > 0
        ? [say`the ${chips[nth]} touches ${this.minesAt(knownMines)}, so it becomes a ${need}`]
        : [],
    );
    if (clauses.length === 0) return [];
    const sentences =
      clauses.length > 2 ? [clauses.reduce((list, clause) => say`${list}; ${clause}`)] : clauses;
    const marks = [...chips, litAround(this.numbers)];
    return [
      stage(
        this.setting.title,
        sentences.map((sentence) => say`${sentence}.`),
        this.numbers[0],
        marks,
      ),
    ];
  }

  /** "two flags", "one mine" or "two flags and one mine" */
  minesAt(cells: readonly Cell[]): Phrase {
    const { position } = this.setting;
    const flags = cells.filter(flagTest(position));
    const others = cells.filter((cell) => !flags.includes(cell));
    const some = (part: readonly Cell[], noun: string): Phrase =>
      part.length > 0
        ? say`${spelled(part.length)} ${{ role: 'lit', cells: part }} ${noun}${part.length === 1 ? '' : 's'}`
        : [];
    return joined([some(flags, 'flag'), some(others, 'mine')]);
  }

  /** Points again at a mine that the stage before has found. */
  theMine(cell: Cell): Phrase {
    return the(this.setting.isSupposing ? 'would-be-mine' : 'mine', [cell], 'mine');
  }

  /** "the ✓ cells are safe" */
  areSafe(cells: readonly Cell[]): Phrase {
    return say`${this.claim('safe', cells)} safe`;
  }

  areMines(cells: readonly Cell[]): Phrase {
    return say`${this.claim('mine', cells)} ${cells.length === 1 ? 'a mine' : 'mines'}`;
  }

  private claim(kind: 'mine' | 'safe', cells: readonly Cell[]): Phrase {
    if (this.setting.isSupposing) return say`${the(`would-be-${kind}`, cells)} would be`;
    return say`${the(kind, cells)} ${cells.length === 1 ? 'is' : 'are'}`;
  }
}
