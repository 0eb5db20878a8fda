// What the shell draws for every screen: its footer, or the notice that it does not fit.
import type { Look } from '../look/look.js';
import { type Span, widthOf } from '../terminal/canvas.js';
import type { Widget } from '../terminal/element.js';
import type { View } from '../view.js';
import { paintParagraphs } from './paragraphs.js';

/** The last ones, help and quit, stay however narrow the terminal. */
const ALWAYS_SHOWN = 2;

export function footerWidget(view: View, look: Look, act: (action: string) => void): Widget {
  const items = Object.entries(view.footer()).flatMap(([action, word]) =>
    word && view.keys.hasKeyFor(action)
      ? [keyButton(view.keys.labelOf(action), word, look, () => act(action))]
      : [],
  );
  return {
    place: { bottom: 0, left: 0, width: '100%', height: 1 },
    paint: (canvas) => {
      while (items.length > ALWAYS_SHOWN && widthOf(spaced(items)) > canvas.width)
        items.splice(-ALWAYS_SHOWN - 1, 1);
      canvas.writeCentred(0, spaced(items));
    },
  };
}

/** A key and its meaning, which can also be clicked. */
export function keyButton(key: string, word: string, { theme }: Look, onClick: () => void): Span[] {
  return [
    { text: key, style: theme.key, onClick },
    { text: ` ${word}`, style: theme.muted, onClick },
  ];
}

export function spaced(items: readonly (readonly Span[])[]): Span[] {
  return items.flatMap((item, index) => (index === 0 ? item : [{ text: '  ' }, ...item]));
}

export function tooSmallWidget({ minimum: { width, height }, keys }: View, isOverAnother: boolean): Widget {
  const canGoBack = isOverAnother && keys.hasKeyFor('back');
  const wayOut = canGoBack ? `${keys.labelOf('back')} goes back.` : `${keys.labelOf('quit')} quits.`;
  const text = `Terminal too small: it needs ${width} columns and ${height} rows. Any game is paused. ${wayOut}`;
  return {
    place: { top: 0, left: 0, width: '100%', height: '100%' },
    paint: (canvas) => paintParagraphs(canvas, [canvas.width * canvas.height < 24 ? 'Too small' : text]),
  };
}
