import type { ClickReview } from '../solver/review/clicks.js';
import { bestSaving, msEach, type Pace, type PaceKind, timeOf } from '../solver/review/pace.js';
import { seconds } from './figures.js';
import { capitalised, listed, plural } from './grammar.js';
import type { Figure } from './results.js';

/** In the order that they are shown. */
export const PACE_NAMES: readonly (readonly [PaceKind, string])[] = [
  ['travel', 'Travel'],
  ['simple', 'Simple moves'],
  ['pattern', 'Patterns'],
  ['guess', 'Guesses'],
];

export const NO_PACE = 'No game with these settings has got halfway yet.';

/** Each names a row of the table. */
const REMEDIES: Readonly<Record<PaceKind, string>> = {
  travel: 'Quicker travel to the next place to play',
  guess: 'Deciding on guesses sooner',
  pattern: 'Seeing patterns as quickly as single numbers',
  simple: 'Making simple moves a tenth quicker',
};
/** Less than this would read as 0.00 s. */
const LEAST_SAVING_MS = 10;

/** The seconds of a mean game. */
export function paceFigures({ ms, games }: Pace): Figure[] {
  return PACE_NAMES.map(([kind, name]) => [name, seconds(ms[kind] / games)]);
}

export function describeEach(pace: Pace, kind: PaceKind): string {
  return pace.clicks[kind] > 0 ? `${seconds(msEach(pace, kind))} each` : '';
}

/** The one thing to work on. */
export function describeSaving(pace: Pace): string {
  const { on, ms } = bestSaving(pace);
  if (ms / pace.games < LEAST_SAVING_MS) return 'There was no time to save.';
  const amount = `${seconds(ms / pace.games)}${pace.games > 1 ? ' a game' : ''}`;
  return `${REMEDIES[on]} would save the most: ${amount}.`;
}

export function describeRecentGames(pace: Pace, mine: boolean): string {
  const whose = mine ? 'Your' : 'Their';
  const time = seconds(timeOf(pace) / pace.games);
  return pace.games > 1
    ? `${whose} last ${pace.games} games that got at least halfway took ${time} on average.`
    : `${whose} last game that got at least halfway took ${time}.`;
}

export function paceLines(pace: Pace): string[] {
  const figures = paceFigures(pace).map((figure) => figure.join(' ').toLowerCase());
  return [`Where the time went: ${figures.join(', ')}.`, describeSaving(pace)];
}

export function recentPaceLines(pace: Pace, mine: boolean): string[] {
  return pace.games > 0 ? [describeRecentGames(pace, mine), ...paceLines(pace)] : [NO_PACE];
}

export function describeClicks({ wasted, unusedFlags, gainless }: ClickReview): string {
  const counts = [
    wasted.length > 0 && plural(wasted.length, 'wasted click'),
    unusedFlags.length > 0 && plural(unusedFlags.length, 'unused flag'),
    gainless > 0 && `${plural(gainless, 'move')} that cleared no 3BV`,
  ].filter((count) => count !== false);
  return counts.length > 0 ? capitalised(`${listed(counts)}.`) : 'Every click gained something.';
}
