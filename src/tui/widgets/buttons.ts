import type { Keymap } from '../keys/keymap.js';
import type { Look } from '../look/look.js';
import type { Span } from '../terminal/canvas.js';
import type { Footer } from '../view.js';

/** With its key, this fits the narrowest panel. */
const LONGEST_UNBROKEN = 23;

/** A key and its meaning, which can also be clicked. */
export function keyButton(key: string, word: string, { theme }: Look, onClick: () => void): Span[] {
  return [
    { text: key, style: theme.key, onClick },
    { text: ` ${word}`, style: theme.muted, onClick, isWhole: word.length <= LONGEST_UNBROKEN },
  ];
}

export function spaced(items: readonly (readonly Span[])[]): Span[] {
  return items.flatMap((item, index) => (index === 0 ? item : [{ text: '  ' }, ...item]));
}

/** Makes buttons for actions that the footer has no room for. An action without a key is left out. */
export function keyButtons(words: Footer, keys: Keymap, look: Look, act: (action: string) => void): Span[][] {
  const offered = Object.entries(words).filter(([action, word]) => word && keys.hasKeyFor(action));
  return offered.map(([action, word]) =>
    keyButton(keys.labelOf(action), word ?? '', look, () => act(action)),
  );
}
