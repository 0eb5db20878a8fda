import { GLOSSARY, RULES } from '../../../wording/rules.js';
import { wrap } from '../../../wording/text.js';
import type { Theme } from '../../look/theme.js';
import type { View } from '../../view.js';
import type { SpanLine } from '../../widgets/wrap-spans.js';

const LABEL_WIDTH = 21;

type Entries = readonly (readonly [label: string, meaning: string])[];

/** The rules, what the keys and the mouse do on one screen, and the game's words. */
export function helpLines(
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
