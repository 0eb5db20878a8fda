import type { Size } from '../../game/geometry.js';
import type { Widget } from '../terminal/stage.js';
import { paintParagraphs } from './paragraphs.js';

export function tooSmallWidget({ width, height }: Size, canGoBack: boolean): Widget {
  const keys = canGoBack ? 'Esc goes back.' : 'q quits.';
  const text = `Terminal too small: it needs ${width} columns and ${height} rows. Any game is paused. ${keys}`;
  return {
    place: { top: 0, left: 0, width: '100%', height: '100%' },
    paint: (canvas) => paintParagraphs(canvas, [canvas.width * canvas.height < 24 ? 'Too small' : text]),
  };
}
