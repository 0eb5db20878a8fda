import { lengthOf, type Step } from '../../solver/explain/step.js';

/** In a reduced pattern, known mines must be taken off the digits first. */
export type Form = 'plain' | 'reduced';

const MOST_NUMBERS = 6;
const LONGEST_CHAIN = 12;

/** Whether a person can be asked to find it: a count is a sum of a few regions, and a chain is short. */
export function isFindable(step: Step): boolean {
  const { technique, numbers, refutation } = step;
  if (technique === 'count' && refutation) return false;
  return numbers.length > 0 && numbers.length <= MOST_NUMBERS && lengthOf(step) <= LONGEST_CHAIN;
}

/** `all-found` always has a flag to count, so its plain form is the 1. */
export function formOf({ technique, numbers }: Step): Form {
  const isPlain =
    technique === 'all-found' ? numbers[0].digit === 1 : numbers.every(({ digit, need }) => digit === need);
  return isPlain ? 'plain' : 'reduced';
}
