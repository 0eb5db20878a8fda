import type { Size } from '../../../game/geometry.js';
import { GLOSSARY, RULES } from '../../../wording/rules.js';
import { wrap } from '../../../wording/text.js';
import { Keymap } from '../../keys/keymap.js';
import { listHandlers } from '../../keys/movement.js';
import type { ActionOf } from '../../keys/tables.js';
import { helpKeys, mouseHelp } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Theme } from '../../look/theme.js';
import type { Widget } from '../../terminal/element.js';
import type { ButtonEvent, WheelEvent } from '../../terminal/input-events.js';
import { isForwards } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import type { Group } from '../../widgets/frames.js';
import { FramedPages, WHOLE_PAGE } from '../../widgets/frames.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { SpanLine } from '../../widgets/wrap-spans.js';
import { wrapSpans } from '../../widgets/wrap-spans.js';

const LABEL_WIDTH = 23;

type Explained = Pick<View, 'keys' | 'boardKeys'>;
type Entry = readonly [label: string, meaning: string, topic?: string];

/** How to play, every key of the screen it was opened from, and the game's words. */
export class HelpScreen implements View {
  readonly keys = Keymap.of(helpKeys);
  readonly minimum: Size = { width: 26, height: 5 };
  readonly handlers: Handlers<ActionOf<typeof helpKeys>>;
  private readonly pages: FramedPages;

  constructor(
    private readonly explained: Explained,
    private readonly look: Look,
    back: () => void,
  ) {
    this.pages = new FramedPages(look);
    this.handlers = { ...listHandlers(this.pages.turn, () => 1), back };
  }

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') this.pages.turn(isForwards(event) ? 1 : -1);
  }

  footer(): Footer {
    return { next: 'next page', back: 'back', quit: 'quit' };
  }

  widgets(): Widget[] {
    const groups = helpGroups(this.explained, this.look.theme);
    return [
      titleBar('Help', '', [], this.look),
      { place: WHOLE_PAGE, paint: (canvas) => this.pages.paint(canvas, groups) },
    ];
  }
}

function helpGroups({ keys, boardKeys }: Explained, theme: Theme): Group[] {
  const table = (title: string, entries: readonly Entry[]): Group => ({
    title,
    lines: (width) => tableLines(entries, width, theme),
  });
  const onTopic = ({ help }: Keymap, wanted?: string): Entry[] =>
    help.filter(([, , topic]) => topic === wanted);
  const rules: Group = {
    title: 'Rules',
    lines: (width) => RULES.flatMap((text) => wrapSpans([{ text }], width)),
  };
  const basics = boardKeys ? [rules, table('Keys', onTopic(boardKeys)), table('Mouse', mouseHelp)] : [];
  const own = keys === boardKeys ? [] : [table('Keys on this screen', onTopic(keys))];
  const topics = new Set(keys.help.flatMap(([, , topic]) => topic ?? []));
  return [
    ...basics,
    ...own,
    ...Array.from(topics, (topic) => table(topic, onTopic(keys, topic))),
    ...(boardKeys ? [] : [rules]),
    ...Object.entries(GLOSSARY).map(([title, words]) => table(title, words)),
  ];
}

function tableLines(entries: readonly Entry[], width: number, { key: style }: Theme): SpanLine[] {
  const indent = width < 2 * LABEL_WIDTH + 10 ? 2 : LABEL_WIDTH;
  return entries.flatMap(([label, meaning]) => {
    const lines = wrap(meaning, width - indent).map(
      (text): SpanLine => [{ text: ' '.repeat(indent) }, { text }],
    );
    if (label.length >= indent) return [[{ text: label, style }], ...lines];
    return lines.with(0, lines[0].with(0, { text: label.padEnd(indent), style }));
  });
}
