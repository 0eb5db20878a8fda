import { plural } from './grammar.js';

export const DEALING = 'Dealing a board that needs no guess';

export function describeDealing(tried: number): string {
  return `${DEALING}: ${plural(tried, 'try', 'tries')} so far.`;
}

export function describeReviewing(done: number, moves: number): string {
  return `Reviewing move ${done} of ${moves}.`;
}

/** There is no total until a game has to be read from its file. */
export function describeRebuild(done: number, total?: number): string {
  return total === undefined ? 'Reading history...' : `Reading history: ${done} of ${plural(total, 'game')}.`;
}

/** While the remark on a finished game is made. */
export function describeChecking(isLoss: boolean, done: number, total?: number): string {
  if (isLoss) return 'Checking whether that was a mistake...';
  return total === undefined ? 'Checking the records...' : describeRebuild(done, total);
}

export function describeGrading(): string {
  return 'Grading the board...';
}

export const FINDING_PAR = 'Finding the fewest clicks...';
