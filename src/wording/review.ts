import type { ReviewedMove } from '../solver/review/review.js';
import type { ReviewSummary } from '../solver/review/summary.js';
import { percent, seconds } from './figures.js';
import { capitalised, listed, plural } from './grammar.js';
import { cellName } from './names.js';

export function describeVerdict(move: ReviewedMove): string {
  const risk = `${percent(move.risk)} risk`;
  const safeCell = move.safeCell ? cellName(move.safeCell) : 'another cell';
  switch (move.verdict) {
    case 'first':
      return 'First move: there was nothing to go on.';
    case 'safe':
      return 'Safe: the cell was provably clear.';
    case 'forced-guess': {
      if (!move.exact) return `A guess with an estimated ${risk}: too hard to tell whether it was forced.`;
      const isSafest = percent(move.bestOdds) === percent(move.risk);
      const best = isSafest ? 'no cell was safer' : `the safest cell had ${percent(move.bestOdds)}`;
      return `Forced guess: ${risk}, and ${best}.`;
    }
    case 'unforced-guess':
      return `Unforced guess: ${risk}, while ${safeCell} was safe.`;
    case 'blunder':
      return `Blunder: ${cellName(move.riskiest)} was provably a mine.`;
  }
}

/** Answers, in a line, whether the fatal move was avoidable. */
export function describeLoss(fatal: ReviewedMove): string {
  if (fatal.verdict === 'first')
    return `Bad luck: the first move is a forced guess, with a ${percent(fatal.odds)} risk.`;
  if (fatal.verdict === 'blunder') return `Avoidable: ${cellName(fatal.riskiest)} was provably a mine.`;
  if (fatal.verdict === 'unforced-guess' && fatal.safeCell) {
    return `Avoidable: a guess (${percent(fatal.risk)} risk) while ${cellName(fatal.safeCell)} was safe.`;
  }
  return describeVerdict(fatal);
}

export function describeSummary({ mistakes, guesses, survival, exact }: ReviewSummary): string {
  if (mistakes + guesses === 0) return 'No mistakes and no guesses.';
  const counts = `${plural(mistakes, 'mistake')}, ${plural(guesses, 'guess', 'guesses')}`;
  return `${counts}. Chance of surviving them all: ${percent(survival)}${exact ? '' : ' (estimate)'}.`;
}

export function describeHesitations({ hesitations }: ReviewSummary): string {
  if (hesitations.length === 0) return '';
  const waits = hesitations.map(({ move, waitMs }) => `${seconds(waitMs)} at move ${move.moveIndex + 1}`);
  return capitalised(`longest waits: ${listed(waits)}.`);
}
