import type { Size } from '../../../game/geometry.js';
import type { Settings } from '../../../game/settings.js';
import type { Store } from '../../../storage/store.js';
import type { Look } from '../../look/look.js';
import type { Canvas } from '../../terminal/canvas.js';
import { Element } from '../../terminal/element.js';
import { type Choice, choicesOf } from './choices.js';
import { type DialogButtons, type DialogField, type DialogRows, dialogRows } from './size-dialog-layout.js';
import type { NumberField } from './size-form.js';
import { numberNames, SizeForm } from './size-form.js';

const WIDEST = 62;
const MARGIN = 3;
const BORDER = 2;

/** Asks for the height, width and mines, with the levels and rules a key away. It emits `start`. */
export class SizeDialog extends Element {
  readonly form: SizeForm;
  private field: DialogField = 'height';
  private size: Size = { width: 0, height: 0 };
  private margin = MARGIN;
  private shown: DialogRows = { rows: [], hasMore: false };

  constructor(
    initial: Settings,
    private readonly buttons: DialogButtons,
    private readonly look: Look,
    private readonly store: Store,
  ) {
    super();
    this.form = new SizeForm(initial);
  }

  /** Fits its rows to the room, and returns its height. */
  layOut(room: Size): number {
    const width = Math.min(WIDEST, room.width);
    this.margin = width < WIDEST ? 1 : MARGIN;
    const inside = { width: width - 2 * this.margin, height: room.height - BORDER };
    this.shown = dialogRows(inside, {
      ...this.buttons,
      submit: () => this.submit(),
      form: this.form,
      choices: this.choices,
      focus: this.field,
      look: this.look,
      focusOn: (field) => this.setFocus(field),
    });
    this.size = { width, height: this.shown.rows.length + BORDER };
    return this.size.height;
  }

  placeAt(top: number): void {
    this.moveTo({ top, left: 'center', ...this.size });
  }

  /** Height, Enter, width, Enter is how the brief asks, so a typed height leads on to the width. */
  get leadsToWidth(): boolean {
    return (
      this.field === 'height' && this.form.fields.height.isEdited && this.form.problem?.field !== 'height'
    );
  }

  submit(): void {
    const { problem, settings } = this.form;
    if (problem) this.setFocus(problem.field);
    else this.emit('start', settings);
  }

  get focusedNumber(): NumberField | undefined {
    const name = numberNames.find((candidate) => candidate === this.field);
    return name && this.form.fields[name];
  }

  private setFocus(field: DialogField): void {
    this.field = field;
    this.focusedNumber?.select();
  }

  moveFocus(step: number): void {
    const order: DialogField[] = [...numberNames, ...this.choices.map(({ name }) => name)];
    this.setFocus(order[(order.indexOf(this.field) + step + order.length) % order.length]);
  }

  /** Goes on to another option of a choice. On a number it moves the focus. */
  change(step: number, field: DialogField = this.field): void {
    const choice = this.choices.find(({ name }) => name === field);
    if (choice) choice.choose((choice.chosen + step + choice.options.length) % choice.options.length);
    else if (field === this.field) this.moveFocus(step);
  }

  private get choices(): Choice[] {
    return choicesOf(this.form, this.store, this.look);
  }

  protected paint(canvas: Canvas): void {
    const { theme, glyphs } = this.look;
    const { rows, hasMore } = this.shown;
    canvas.frame(theme.rule);
    canvas.writeCentred(0, [{ text: ' New game ', style: theme.key }]);
    if (hasMore) canvas.writeCentred(rows.length + 1, [{ text: ` ${glyphs.arrows.down} more ` }]);
    for (const [index, { spans }] of rows.entries()) canvas.write(this.margin, index + 1, spans);
  }
}
