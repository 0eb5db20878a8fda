import type { TechniqueTally } from '../../trainer/progress/tally.js';
import { techniqueTitles } from '../../wording/explanations/titles.js';
import type { Look } from '../look/look.js';
import type { Span } from '../terminal/canvas.js';
import { progressBar } from './progress-bar.js';

export const TECHNIQUE_WIDTH = 18;
const TALLY_WIDTH = 18;
const LONGEST_BAR = 20;

/** A technique's name, a bar filled to `share`, and how many answers were right. */
export function techniqueBar(
  { technique, attempts, correct }: TechniqueTally,
  share: number,
  width: number,
  look: Look,
): Span[] {
  const barWidth = Math.max(0, Math.min(LONGEST_BAR, width - TECHNIQUE_WIDTH - TALLY_WIDTH));
  const tally = attempts > 0 ? `${correct} of ${attempts} right` : 'not tried';
  return [
    { text: techniqueTitles[technique].padEnd(TECHNIQUE_WIDTH) },
    ...progressBar(share, barWidth, look),
    { text: `  ${tally}`, style: look.theme.muted },
  ];
}
