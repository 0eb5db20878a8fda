import type { Step } from '../../solver/explain/step.js';
import type { Technique } from '../../solver/explain/techniques.js';

export const techniqueTitles: Readonly<Record<Technique, string>> = {
  'all-mines': 'All mines',
  'all-found': 'All found',
  '1-1': '1-1 pattern',
  '1-2': '1-2 pattern',
  '1-2-1': '1-2-1 pattern',
  '1-2-2-1': '1-2-2-1 pattern',
  hole: 'Hole pattern',
  triangle: 'Triangle pattern',
  'three-numbers': 'Three numbers',
  chain: 'Chain',
  count: 'Mine count',
};

/** A pattern that is named after digits is called reduced when known mines have to be subtracted first. */
export function titleOf(step: Step): string {
  const title = techniqueTitles[step.technique];
  if (!isNamedAfterDigits(step)) return title;
  const needs = needsOf(step);
  const name = needs === step.technique ? title : `${title} (here ${needs})`;
  return isReduced(step) ? `Reduced ${name}` : name;
}

export function isNamedAfterDigits({ technique }: Step): boolean {
  return technique.startsWith('1-');
}

export function isReduced({ numbers }: Step): boolean {
  return numbers.some(({ knownMines }) => knownMines.length > 0);
}

/** Lists the mines that the numbers still need, as in "1-2-1". */
function needsOf({ numbers }: Pick<Step, 'numbers'>): string {
  return numbers.map(({ need }) => need).join('-');
}
