import type { Forfeit } from '../storage/forfeits.js';
import { plural } from './grammar.js';

export const FORFEITS: Readonly<Record<Forfeit, string>> = {
  helped: 'This game was exported, viewed or copied, so it is now practice.',
  behind: 'The last moves of this game were not saved, so it is now practice.',
  copied: 'This is a copy of another stored game, so it is now practice.',
};

export const UNSAVED_RESULT = 'Not saved yet, so the records were not checked.';

export function unsavedAtExit(games: number, problem: string): string {
  return `${plural(games, 'game')} could not be saved in full. ${problem}`;
}

export function unsavedDailyAtExit(problem: string): string {
  return `The daily attempt could not be noted in the calendar. ${problem}`;
}

export function unsavedDrillsAtExit(problem: string): string {
  return `Some answers to drills could not be saved. ${problem}`;
}
