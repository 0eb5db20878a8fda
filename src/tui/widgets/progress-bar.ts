import type { Look } from '../look/look.js';
import type { Span } from '../terminal/canvas.js';

/** It is full only when `share` is 1. */
export function progressBar(share: number, width: number, { theme, glyphs }: Look): Span[] {
  const done = Math.floor(share * width);
  return [
    { text: glyphs.played.repeat(done), style: theme.good },
    { text: glyphs.unplayed.repeat(width - done), style: theme.rule },
  ];
}
