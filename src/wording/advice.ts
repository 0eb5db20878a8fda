import type { Cell } from '../game/geometry.js';
import { cellName } from './names.js';

const HELP_NAMES = {
  hint: 'A hint',
  answer: 'A hint',
  why: 'An explanation',
  odds: 'Showing the odds',
  undo: 'An undo',
  review: 'A review',
} as const;
export type Help = keyof typeof HELP_NAMES;

export const GIVING_UP_WARNING = 'That gives up your one attempt at this board.';

export function helpWarning(help: Help, isDailyAttempt: boolean): string {
  const cost = isDailyAttempt
    ? 'shows in your result, and ends the streak'
    : 'makes this game practice: no record';
  return `${HELP_NAMES[help]} ${cost}.`;
}

export function restartWarning(isRanked: boolean): string {
  return `That abandons this game${costOfAbandoning(isRanked)}.`;
}

export function newGameWarning(isRanked: boolean): string {
  return `Starting a new game abandons the one in play${costOfAbandoning(isRanked)}.`;
}

export function describeMarkedStart(start: Cell): string {
  return `Start at ${cellName(start)}: this board marks it as safe.`;
}

export function describeMissedStart(start: Cell): string {
  return `Only this board's marked start, ${cellName(start)}, is sure to be safe. Retry it from there.`;
}

export function describeDailyStart(start: Cell): string {
  return `Everyone starts the daily board at ${cellName(start)}.`;
}

export function describeFirstMove(cell: Cell, isOpeningPromised: boolean): string {
  const reason = isOpeningPromised
    ? 'what opens there usually reaches the edges, where numbers are easiest to read'
    : 'a corner is the likeliest cell to open an area';
  return `The first cell you open is always safe. Try ${cellName(cell)}: ${reason}.`;
}

function costOfAbandoning(isRanked: boolean): string {
  return isRanked ? ', which counts as not won' : '';
}
