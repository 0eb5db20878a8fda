import { clamp } from '../../game/geometry.js';
import type { TechniqueTally } from '../../trainer/progress/tally.js';
import { techniqueTitles } from '../../wording/explanations/titles.js';
import type { Look } from '../look/look.js';
import type { Span } from '../terminal/canvas.js';

export const BAR_LABEL_WIDTH = 18;
const NOTE_WIDTH = 18;
const LONGEST_BAR = 20;

/** It is full only when `share` is 1. */
export function progressBar(share: number, width: number, { theme, glyphs }: Look): Span[] {
  const done = Math.floor(share * width);
  return [
    { text: glyphs.played.repeat(done), style: theme.good },
    { text: glyphs.unplayed.repeat(width - done), style: theme.rule },
  ];
}

/** A row of a table of bars. */
export function labelledBar(label: string, share: number, note: string, width: number, look: Look): Span[] {
  return [
    { text: label.padEnd(BAR_LABEL_WIDTH) },
    ...progressBar(share, clamp(width - BAR_LABEL_WIDTH - NOTE_WIDTH, 0, LONGEST_BAR), look),
    { text: `  ${note}`, style: look.theme.muted },
  ];
}

/** A technique's name, a bar filled to `share`, and how many answers were right. */
export function techniqueBar(
  { technique, attempts, correct }: TechniqueTally,
  share: number,
  width: number,
  look: Look,
): Span[] {
  const tally = attempts > 0 ? `${correct} of ${attempts} right` : 'not tried';
  return labelledBar(techniqueTitles[technique], share, tally, width, look);
}
