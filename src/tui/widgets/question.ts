import type { Size } from '../../game/geometry.js';
import type { Widget } from '../terminal/element.js';
import { type Paragraph, paintParagraphs } from './paragraphs.js';

/** The text of a screen that only asks something. */
export function questionWidget(paragraphs: readonly Paragraph[], { height }: Size): Widget {
  return {
    place: { top: Math.max(0, Math.floor(height / 2) - 4), bottom: 1, left: 1, width: '100%-2' },
    paint: (canvas) => paintParagraphs(canvas, paragraphs),
  };
}
