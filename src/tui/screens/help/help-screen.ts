import { clamp, type Size } from '../../../game/geometry.js';
import { wrap } from '../../../wording/wrap.js';
import { Keymap } from '../../keys/keymap.js';
import { listHandlers } from '../../keys/movement.js';
import { type ActionOf, helpKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import type { ButtonEvent, WheelEvent } from '../../terminal/input-events.js';
import { isForwards } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import { titleBar } from '../../widgets/title-bar.js';

const LABEL_WIDTH = 20;
const TABLE_WIDTH = 76;

/** Every key of the screen it was opened from. */
export class HelpScreen implements View {
  readonly keys = Keymap.of(helpKeys);
  readonly minimum: Size = { width: 26, height: 5 };
  private firstLine = 0;
  private rows = 1;
  private scrolls = false;

  readonly handlers: Handlers<ActionOf<typeof helpKeys>> = {
    ...listHandlers(
      (lines) => this.scrollBy(lines),
      () => this.rows,
    ),
    back: () => this.goBack(),
  };

  constructor(
    private readonly explained: Pick<View, 'keys' | 'guide'>,
    private readonly look: Look,
    private readonly goBack: () => void,
  ) {}

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') this.scrollBy(isForwards(event) ? 1 : -1);
  }

  footer(): Footer {
    return { next: this.scrolls ? 'scroll' : undefined, back: 'back', quit: 'quit' };
  }

  widgets(size: Size): Widget[] {
    const width = Math.min(TABLE_WIDTH, size.width - 2);
    const lines = this.lines(width);
    this.rows = Math.min(lines.length, size.height - 2);
    this.scrolls = lines.length > this.rows;
    this.firstLine = clamp(this.firstLine, 0, lines.length - this.rows);
    const table: Widget = {
      place: { top: Math.floor((size.height - this.rows) / 2), left: 'center', width, height: this.rows },
      paint: (canvas) => {
        for (let y = 0; y < this.rows; y++) canvas.write(0, y, lines[this.firstLine + y]);
      },
    };
    return [titleBar('Keys', this.explained.guide?.goal ?? '', [], this.look), table];
  }

  private scrollBy(lines: number): void {
    this.firstLine += lines;
  }

  private lines(width: number): Span[][] {
    const { keys, guide } = this.explained;
    const style = this.look.theme.key;
    const indent = width < 2 * LABEL_WIDTH + 10 ? 2 : LABEL_WIDTH;
    return [...keys.help, ...(guide?.mouse ?? [])].flatMap(([label, help]) => {
      const lines: Span[][] = wrap(help, width - indent).map((text) => [
        { text: ' '.repeat(indent) },
        { text },
      ]);
      if (label.length >= indent) return [[{ text: label, style }], ...lines];
      lines[0][0] = { text: label.padEnd(indent), style };
      return lines;
    });
  }
}
