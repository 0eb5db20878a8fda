import type { Rules } from '../../../game/rules.js';
import {
  type BoardSize,
  DEFAULT_MINES,
  minesProblem,
  sideProblem,
  sizeProblem,
} from '../../../game/settings.js';
import { parseWholeNumber } from '../../../input/text.js';
import { percent } from '../../../wording/figures.js';

export const numberNames = ['height', 'width', 'mines'] as const;
export type NumberName = (typeof numberNames)[number];

/** Below this density, the first click usually opens nearly everything. */
const TRIVIAL_DENSITY = 0.05;
const HOPELESS_DENSITY = 0.3;
const ORDINARY_DENSITY = 40 / 256;

/** The values in the size dialog, and what is wrong with them. */
export class SizeForm {
  readonly fields: Readonly<Record<NumberName, NumberField>>;

  /** The player gave the count of mines, so a new side leaves it alone. */
  private isCountTyped = false;

  /** The numbers that are `given` count as typed. */
  constructor(last: BoardSize, given: Partial<BoardSize>) {
    this.fields = {
      height: new NumberField(last.height, () => this.sideChanged()),
      width: new NumberField(last.width, () => this.sideChanged()),
      mines: new NumberField(last.mines, () => {
        this.isCountTyped = true;
      }),
    };
    for (const name of numberNames) {
      if (given[name] !== undefined) this.fields[name].type(String(given[name]));
      this.fields[name].select();
    }
  }

  get size(): BoardSize {
    const { height, width, mines } = this.fields;
    return { height: height.value, width: width.value, mines: mines.value };
  }

  get problem(): { field: NumberName; message: string } | undefined {
    const { size } = this;
    for (const field of numberNames) {
      const message = field === 'mines' ? minesProblem(size) : sideProblem(field, size[field]);
      if (message) return { field, message };
    }
    return undefined;
  }

  /** Read it only when the form has no problem. */
  get densityText(): string {
    return `${percent(this.density)} of the cells`;
  }

  /** Remarks on a count of mines that makes a poor game. The form must have no problem. */
  remark({ noGuess }: Rules): string | undefined {
    if (this.density < TRIVIAL_DENSITY) return 'Trivial: one click will open nearly everything.';
    return this.density > HOPELESS_DENSITY && !noGuess
      ? 'Very dense: this will be mostly guesswork.'
      : undefined;
  }

  /** There is no usual count until the height and width are valid. */
  get usualMines(): number | undefined {
    const { height, width } = this.size;
    const mines = minesForOrdinaryGame(height * width);
    return sizeProblem({ height, width, mines }) ? undefined : mines;
  }

  takeUsualMines(): void {
    const { usualMines } = this;
    if (usualMines !== undefined) this.setSize({ ...this.size, mines: usualMines });
  }

  setSize(size: BoardSize): void {
    this.isCountTyped = false;
    for (const name of numberNames) this.fields[name].set(size[name]);
  }

  /** A typed size gets the brief's ten mines, whatever was played before, unless the player typed a count too. */
  private sideChanged(): void {
    if (!this.isCountTyped) this.fields.mines.set(DEFAULT_MINES);
  }

  private get density(): number {
    const { height, width, mines } = this.size;
    return mines / (height * width);
  }
}

export function minesForOrdinaryGame(cells: number): number {
  return Math.max(1, Math.round(cells * ORDINARY_DENSITY));
}

const LONGEST = 8;

/** Blessed's textbox doubles characters on refocus, inserts Tab and swallows Ctrl-C; a number needs less. */
export class NumberField {
  text = '';
  /** The next thing typed replaces the value. */
  private selected = true;

  constructor(
    value: number,
    private readonly onEdit: () => void,
  ) {
    this.set(value);
  }

  /** NaN unless the text is a whole number. */
  get value(): number {
    return parseWholeNumber(this.text);
  }

  /** It has been typed in since it got the focus. */
  get isEdited(): boolean {
    return !this.selected;
  }

  /** The player is in the middle of typing something that is not a number. */
  get isTypingText(): boolean {
    return this.isEdited && /\D/.test(this.text);
  }

  set(value: number): void {
    this.text = String(value);
    this.select();
  }

  select(): void {
    this.selected = true;
  }

  type(text: string): void {
    this.text = (this.selected ? text : this.text + text).slice(0, LONGEST);
    this.selected = false;
    this.onEdit();
  }

  erase(all: boolean): void {
    this.text = all ? '' : this.text.slice(0, -1);
    this.selected = false;
    this.onEdit();
  }
}
