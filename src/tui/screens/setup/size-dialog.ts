import type { Size } from '../../../game/geometry.js';
import type { Look } from '../../look/look.js';
import type { Canvas } from '../../terminal/canvas.js';
import { Element } from '../../terminal/element.js';
import { paintFrame } from '../../widgets/frames.js';
import { type DialogButtons, type DialogRows, dialogRows } from './size-dialog-layout.js';
import { type NumberField, type NumberName, numberNames, type SizeForm } from './size-form.js';

const WIDEST = 66;
const MARGIN = 3;
const BORDER = 2;

/** Asks for the height, width and mines, with the levels a key away. It emits `start`. */
export class SizeDialog extends Element {
  private field: NumberName = 'height';
  private size: Size = { width: 0, height: 0 };
  private margin = MARGIN;
  private shown: DialogRows = { rows: [], hasMore: false };

  constructor(
    readonly form: SizeForm,
    private readonly buttons: DialogButtons,
    private readonly look: Look,
  ) {
    super();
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

  /** The brief asks for the height and then the width, so Enter after a typed height leads on to the width. */
  get leadsToWidth(): boolean {
    return (
      this.field === 'height' && this.form.fields.height.isEdited && this.form.problem?.field !== 'height'
    );
  }

  submit(): void {
    const { problem, size } = this.form;
    if (problem) this.setFocus(problem.field);
    else this.emit('start', size);
  }

  get focusedNumber(): NumberField {
    return this.form.fields[this.field];
  }

  moveFocus(step: number): void {
    const { length } = numberNames;
    this.setFocus(numberNames[(numberNames.indexOf(this.field) + step + length) % length]);
  }

  private setFocus(field: NumberName): void {
    this.field = field;
    this.focusedNumber.select();
  }

  protected paint(canvas: Canvas): void {
    const { glyphs } = this.look;
    const { rows, hasMore } = this.shown;
    paintFrame(canvas, 'New game', this.look);
    if (hasMore) canvas.writeCentred(rows.length + 1, [{ text: ` ${glyphs.arrows.down} more ` }]);
    for (const [index, { spans }] of rows.entries()) canvas.write(this.margin, index + 1, spans);
  }
}
