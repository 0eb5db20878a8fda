import { clamp, type Size } from '../../../game/geometry.js';
import { WARNINGS } from '../../../storage/store.js';
import { wrap } from '../../../wording/text.js';
import type { Keymaps } from '../../keys/keymaps.js';
import { settingsMeanings } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import { type Span, widthOf } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import { type ButtonEvent, isForwards, type WheelEvent } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { SpanLine } from '../../widgets/wrap-spans.js';
import { type Choice, stepChoice } from './choices.js';

const PAGE_WIDTH = 78;
const LABEL_WIDTH = 18;
const INDENT = '    ';
/** The title, the footer and the line that says that there is more take a row each. */
const OTHER_ROWS = 3;
const NOTICE_ROWS = 3;

export interface SettingsScreenOptions {
  readonly keys: Keymaps['dialog'];
  readonly look: Look;
  choices(): readonly Choice[];
  /** Why the choices that were made are not on the disk. */
  saveProblem(): string | undefined;
  back(): void;
}

/** Every choice beyond the board's size, each with a sentence. */
export class SettingsScreen implements View {
  readonly keys: Keymaps['dialog'];
  readonly minimum: Size = { width: 30, height: 9 };
  readonly handlers: Handlers<keyof typeof settingsMeanings | 'previous-field' | 'previous-choice'>;
  private focus = 0;

  constructor(private readonly options: SettingsScreenOptions) {
    this.keys = options.keys.narrowedTo(settingsMeanings);
    this.handlers = {
      'next-field': () => this.moveFocus(1),
      'previous-field': () => this.moveFocus(-1),
      'next-choice': () => this.change(1),
      'previous-choice': () => this.change(-1),
      start: () => this.change(1),
      back: options.back,
    };
  }

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') this.moveFocus(isForwards(event) ? 1 : -1);
  }

  footer(): Footer {
    return { 'next-field': 'next', 'next-choice': 'change', back: 'back', help: 'help', quit: 'quit' };
  }

  /** On a short terminal the gaps go first, and then the rows scroll with the focus. */
  widgets(size: Size): Widget[] {
    const { look, choices, saveProblem } = this.options;
    const width = Math.min(PAGE_WIDTH, size.width - 2);
    const problem = saveProblem();
    const warning = (problem ? wrap(`${WARNINGS.preferences} ${problem}`, width) : [])
      .slice(0, NOTICE_ROWS)
      .map((text) => [{ text, style: look.theme.bad }]);
    const room = size.height - OTHER_ROWS - warning.length;
    const blocks = choices().map((choice, index) => this.linesOf(choice, index, width));
    const spaced = blocks.flatMap((block) => [...block, []]).slice(0, -1);
    const lines = spaced.length <= room ? spaced : blocks.flat();
    const first = clamp(
      lines.indexOf(blocks[this.focus][0]) - (room >> 2),
      0,
      Math.max(0, lines.length - room),
    );
    const shown = lines.slice(first, first + room);
    const top = 1 + Math.ceil((room - shown.length) / 2);
    if (first + room < lines.length)
      shown.push([{ text: `${look.glyphs.arrows.down} more`, style: look.theme.lit }]);
    shown.push(...warning);
    return [
      titleBar('Settings', '', [], look),
      {
        place: { top, height: shown.length, left: 'center', width },
        paint: (canvas) => {
          for (const [y, line] of shown.entries()) canvas.write(0, y, line);
        },
      },
    ];
  }

  private linesOf(choice: Choice, index: number, width: number): SpanLine[] {
    const { muted } = this.options.look.theme;
    const sentence = wrap(choice.sentence, width - INDENT.length).map((text) => [
      { text: INDENT + text, style: muted },
    ]);
    return [this.rowOf(choice, index, width), ...sentence];
  }

  /** Where the options do not all fit, only the chosen one shows, and a click goes on to the next. */
  private rowOf(choice: Choice, index: number, width: number): SpanLine {
    const { theme } = this.options.look;
    const { label, options, chosen } = choice;
    const hasFocus = index === this.focus;
    const focusing = (change: () => void) => (): void => {
      this.focus = index;
      change();
    };
    const onClick = focusing(() => stepChoice(choice, 1));
    const name: Span = {
      text: `${hasFocus ? '>' : ' '} ${label}`.padEnd(LABEL_WIDTH),
      style: theme.key,
      onClick,
    };
    const chosenStyle = hasFocus ? theme.selected : { ...theme.lit, bold: true };
    const all = options.map((option, nth) => ({
      text: nth === chosen ? `[${option}]` : ` ${option} `,
      style: nth === chosen ? chosenStyle : {},
      onClick: focusing(() => choice.choose(nth)),
    }));
    return widthOf([name, ...all]) <= width
      ? [name, ...all]
      : [name, { ...all[Math.max(0, chosen)], onClick }];
  }

  private moveFocus(step: number): void {
    const { length } = this.options.choices();
    this.focus = (this.focus + step + length) % length;
  }

  private change(step: number): void {
    stepChoice(this.options.choices()[this.focus], step);
  }
}
