// What the shell draws for every screen: its footer, or the notice that it does not fit.
import type { Look } from '../look/look.js';
import { type Span, widthOf } from '../terminal/canvas.js';
import type { Widget } from '../terminal/element.js';
import type { View } from '../view.js';
import { keyButton, spaced } from './buttons.js';
import { paintParagraphs } from './paragraphs.js';

/** A narrow footer drops the other keys first, from the right, and then these in this order. */
const LAST_TO_GO = ['help', 'quit', 'dismiss', 'back'];
const LAST_ROW = { bottom: 0, left: 0, width: '100%', height: 1 };

export function footerWidget(view: View, look: Look, act: (action: string) => void): Widget {
  const buttons = new Map<string, Span[]>();
  for (const [action, word] of Object.entries(view.footer())) {
    if (word && view.keys.hasKeyFor(action))
      buttons.set(
        action,
        keyButton(view.keys.labelOf(action), word, look, () => act(action)),
      );
  }
  const others = [...buttons.keys()].filter((action) => !LAST_TO_GO.includes(action));
  return {
    place: LAST_ROW,
    paint: (canvas) => {
      for (const action of [...others.toReversed(), ...LAST_TO_GO]) {
        if (widthOf(spaced([...buttons.values()])) > canvas.width) buttons.delete(action);
      }
      canvas.writeCentred(0, spaced([...buttons.values()]));
    },
  };
}

export function warningWidget(text: string, { theme }: Look): Widget {
  return { place: LAST_ROW, paint: (canvas) => canvas.writeCentred(0, [{ text, style: theme.bad }]) };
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
