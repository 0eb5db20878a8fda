import type { Cell } from '../game/geometry.js';
import type { Judgement, NeededGuesses } from '../solver/review/judgement.js';
import { percent } from './figures.js';
import { capitalised } from './grammar.js';
import { cellName } from './names.js';

/** For a game under forgiving or strict guesses. It fits one line below Expert. */
export function describeNeededGuesses({ count, survival, exact }: NeededGuesses): string {
  if (count === 0) return 'No guess was needed.';
  const needed = count === 1 ? '1 guess was needed' : `${count} guesses were needed`;
  return `${needed}. Chance of surviving under normal rules: ${percent(survival)}${exact ? '' : ' (estimate)'}.`;
}

/** Leads in to the proof of the safe cell. */
export function describeMissedCell({ risk }: Judgement, safeCell: Cell): string {
  const fault = risk === 1 ? 'That move had to hit a mine' : 'That guess was needless';
  return `${fault}. ${capitalised(cellName(safeCell))} was safe.`;
}

export const GUESS_NOT_SAVED = 'These rules are meant to save such a guess, but did not.';
