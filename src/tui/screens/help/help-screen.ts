import { clamp, type Size } from '../../../game/geometry.js';
import { GLOSSARY, RULES } from '../../../wording/rules.js';
import { wrap } from '../../../wording/text.js';
import { Keymap } from '../../keys/keymap.js';
import { listHandlers } from '../../keys/movement.js';
import { type ActionOf, helpKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Theme } from '../../look/theme.js';
import type { Widget } from '../../terminal/element.js';
import { type ButtonEvent, isForwards, type WheelEvent } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { SpanLine } from '../../widgets/wrap-spans.js';

const TABLE_WIDTH = 78;

/** The rules, every key of the screen it was opened from, and the game's words. */
export class HelpScreen implements View {
  readonly keys = Keymap.of(helpKeys);
  readonly minimum: Size = { width: 26, height: 5 };
  private firstLine = 0;
  private rows = 1;
  /** The count is unknown until the first frame, so it starts high to let keys that were typed ahead scroll. */
  private hiddenLines = Number.MAX_SAFE_INTEGER;

  readonly handlers: Handlers<ActionOf<typeof helpKeys>> = {
    ...listHandlers(
      (lines) => this.scrollBy(lines),
      () => this.rows,
    ),
    back: () => this.goBack(),
  };

  constructor(
    private readonly explained: Pick<View, 'keys' | 'gestures'>,
    private readonly look: Look,
    private readonly goBack: () => void,
  ) {}

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') this.scrollBy(isForwards(event) ? 1 : -1);
  }

  footer(): Footer {
    return { next: this.hiddenLines > 0 ? 'scroll' : undefined, back: 'back', quit: 'quit' };
  }

  widgets(size: Size): Widget[] {
    const width = Math.min(TABLE_WIDTH, size.width - 2);
    const lines = helpLines(this.explained, width, this.look.theme);
    this.rows = Math.min(lines.length, size.height - 3);
    this.hiddenLines = lines.length - this.rows;
    this.scrollBy(0);
    const table: Widget = {
      place: { top: Math.floor((size.height - this.rows) / 2), left: 'center', width, height: this.rows },
      paint: (canvas) => {
        for (let y = 0; y < this.rows; y++) canvas.write(0, y, lines[this.firstLine + y]);
      },
    };
    const hasMore = this.firstLine < this.hiddenLines;
    const more = `${this.look.glyphs.arrows.down} more, with what the game's words mean`;
    const pointer: Widget = {
      place: { bottom: 1, left: 'center', width, height: 1 },
      paint: (canvas) =>
        canvas.writeRight(0, [
          { text: more, style: this.look.theme.lit, onClick: this.handlers['next-page'] },
        ]),
    };
    return [titleBar('Help', '', [], this.look), table, ...(hasMore ? [pointer] : [])];
  }

  private scrollBy(lines: number): void {
    this.firstLine = clamp(this.firstLine + lines, 0, this.hiddenLines);
  }
}

const LABEL_WIDTH = 21;

type Entries = readonly (readonly [label: string, meaning: string])[];

/** The rules, what the keys and the mouse do on one screen, and the game's words. */
function helpLines(
  { keys, gestures = [] }: Pick<View, 'keys' | 'gestures'>,
  width: number,
  theme: Theme,
): SpanLine[] {
  const section = (title: string, lines: readonly SpanLine[]): SpanLine[] =>
    lines.length > 0 ? [[{ text: title, style: { ...theme.lit, bold: true } }], ...lines, []] : [];
  const rules = RULES.flatMap((rule) => wrap(rule, width)).map((text) => [{ text }]);
  return [
    ...section('Rules', rules),
    ...section('Keys', tableLines(keys.help, width, theme)),
    ...section('Mouse', tableLines(gestures, width, theme)),
    ...section('Words', tableLines(GLOSSARY, width, theme)),
  ].slice(0, -1);
}

function tableLines(entries: Entries, width: number, { key: style }: Theme): SpanLine[] {
  const indent = width < 2 * LABEL_WIDTH + 10 ? 2 : LABEL_WIDTH;
  return entries.flatMap(([label, meaning]) => {
    const lines = wrap(meaning, width - indent).map(
      (text): SpanLine => [{ text: ' '.repeat(indent) }, { text }],
    );
    if (label.length >= indent) return [[{ text: label, style }], ...lines];
    return lines.with(0, lines[0].with(0, { text: label.padEnd(indent), style }));
  });
}
