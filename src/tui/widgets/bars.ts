import { clamp } from '../../game/geometry.js';
import type { TechniqueTally } from '../../trainer/progress/tally.js';
import { techniqueTitles } from '../../wording/explanations/titles.js';
import type { Look } from '../look/look.js';
import type { Span, Style } from '../terminal/canvas.js';

export const BAR_LABEL_WIDTH = 18;
const NOTE_WIDTH = 27;
const LONGEST_BAR = 60;

/** It is full only when `share` is 1. */
export function progressBar(
  share: number,
  width: number,
  { theme, glyphs }: Look,
  style: Style = theme.good,
): Span[] {
  const done = Math.floor(share * width);
  return [
    { text: glyphs.played.repeat(done), style },
    { text: glyphs.unplayed.repeat(width - done), style: theme.rule },
  ];
}

export interface Bar {
  readonly label: string;
  readonly share: number;
  readonly note: string;
  /** Green is kept for what is good to have more of. */
  readonly style: Style;
}

/** A row of a table of bars. */
export function labelledBar({ label, share, note, style }: Bar, width: number, look: Look): Span[] {
  return [
    { text: label.padEnd(BAR_LABEL_WIDTH) },
    ...progressBar(share, clamp(width - BAR_LABEL_WIDTH - NOTE_WIDTH, 0, LONGEST_BAR), look, style),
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
  return labelledBar(
    { label: techniqueTitles[technique], share, note: tally, style: look.theme.good },
    width,
    look,
  );
}
