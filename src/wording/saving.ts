import type { Store } from '../storage/store.js';
import { plural } from './grammar.js';

export const UNSAVED_RESULT = 'Not saved yet, so the records were not checked.';

/** The worst of what could not be written, if anything. */
export function unsavedAtExit(store: Store): string | undefined {
  const games = store.unsaved('game');
  const [daily] = store.unsaved('daily');
  const [drill] = store.unsaved('drill');
  const [choice] = store.unsaved('preferences');
  if (games.length > 0)
    return `${plural(games.length, 'game')} could not be saved in full. ${games[0].problem}`;
  if (daily) return `The daily attempt could not be noted in the calendar. ${daily.problem}`;
  if (drill) return `Some answers to drills could not be saved. ${drill.problem}`;
  return choice && `Your choices could not be saved. ${choice.problem}`;
}
