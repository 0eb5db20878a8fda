import type { Size } from '../../../game/geometry.js';
import { WARNINGS } from '../../../storage/store.js';
import { wrap } from '../../../wording/text.js';
import type { Keymaps } from '../../keys/keymaps.js';
import { settingsMeanings } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import { type Span, widthOf } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import { type ButtonEvent, isForwards, type WheelEvent } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import type { Group } from '../../widgets/frames.js';
import { FramedPages, WHOLE_PAGE } from '../../widgets/frames.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { SpanLine } from '../../widgets/wrap-spans.js';
import type { ChoiceGroup } from './choices.js';
import { type Choice, stepChoice } from './choices.js';

const LABEL_WIDTH = 17;
const INDENT = '    ';
const TITLE_AND_FOOTER = 2;
const SENTENCE_ROWS = 2;
const NOTICE_ROWS = 3;

export interface SettingsScreenOptions {
  readonly keys: Keymaps['dialog'];
  readonly look: Look;
  groups(): readonly ChoiceGroup[];
  /** Why the choices that were made are not on the disk. */
  saveProblem(): string | undefined;
  back(): void;
}

/** Every choice beyond the board's size, in groups. */
export class SettingsScreen implements View {
  readonly keys: Keymaps['dialog'];
  readonly minimum: Size = { width: 30, height: 9 };
  readonly handlers: Handlers<keyof typeof settingsMeanings | 'previous-field' | 'previous-choice'>;
  private readonly pages: FramedPages;
  private focus = 0;

  constructor(private readonly options: SettingsScreenOptions) {
    this.keys = options.keys.narrowedTo(settingsMeanings);
    this.pages = new FramedPages(options.look);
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

  /** Where there is no room for every sentence, that of the row in focus stands under the frames. */
  widgets({ width, height }: Size): Widget[] {
    const { look, saveProblem } = this.options;
    const problem = saveProblem();
    const hasRoom = FramedPages.fitsOnePage(this.groups(true), { width, height: height - TITLE_AND_FOOTER });
    const note = problem
      ? { text: `${WARNINGS.preferences} ${problem}`, style: look.theme.bad }
      : { text: this.choices[this.focus].sentence };
    const sentenceRows = hasRoom ? 0 : SENTENCE_ROWS;
    const noteRows = problem ? NOTICE_ROWS : sentenceRows;
    return [
      titleBar('Settings', '', [], look),
      {
        place: { ...WHOLE_PAGE, bottom: 1 + noteRows },
        paint: (canvas) => this.pages.paint(canvas, this.groups(hasRoom)),
      },
      {
        place: { bottom: 1, height: noteRows, left: 1, width: '100%-2' },
        paint: (canvas) => paintParagraphs(canvas, [[note]]),
      },
    ];
  }

  private get choices(): Choice[] {
    return this.options.groups().flatMap(({ choices }) => choices);
  }

  private groups(withSentences: boolean): Group[] {
    const { muted } = this.options.look.theme;
    const labels = this.choices.map(({ label }) => label);
    const linesOf = (choice: Choice, width: number): SpanLine[] => {
      const row = this.rowOf(choice, labels.indexOf(choice.label), width);
      const sentence = wrap(choice.sentence, width - INDENT.length).map((text) => [
        { text: INDENT + text, style: muted },
      ]);
      return withSentences ? [row, ...sentence, []] : [row];
    };
    return this.options.groups().map(({ title, choices }) => ({
      title,
      lines: (width) => choices.flatMap((choice) => linesOf(choice, width)),
    }));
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
    const { length } = this.choices;
    this.focus = (this.focus + step + length) % length;
  }

  private change(step: number): void {
    stepChoice(this.choices[this.focus], step);
  }
}
