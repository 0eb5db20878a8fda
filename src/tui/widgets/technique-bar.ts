import type { TechniqueTally } from '../../trainer/progress/tally.js';
import { techniqueTitles } from '../../wording/explanations/titles.js';
import type { Look } from '../look/look.js';
import type { Span } from '../terminal/canvas.js';
import { labelledBar } from './progress-bar.js';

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
