import type { Size } from '../../game/geometry.js';
import type { Widget } from '../terminal/element.js';
import type { View } from '../view.js';
import { type Paragraph, paintParagraphs } from './paragraphs.js';

/** The text of a screen that only asks something. */
export function questionWidget(paragraphs: readonly Paragraph[], { height }: Size): Widget {
  return {
    place: { top: Math.max(0, Math.floor(height / 2) - 4), bottom: 1, left: 1, width: '100%-2' },
    paint: (canvas) => paintParagraphs(canvas, paragraphs),
  };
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
