import { parseWholeNumber } from '../../../game/typing.js';

const LONGEST = 8;

/** Blessed's textbox doubles characters on refocus, inserts Tab and swallows Ctrl-C; a number needs less. */
export class NumberField {
  text = '';
  /** The next thing typed replaces the value. */
  private selected = true;

  constructor(value: number) {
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
  }

  erase(all: boolean): void {
    this.text = all ? '' : this.text.slice(0, -1);
    this.selected = false;
  }
}
