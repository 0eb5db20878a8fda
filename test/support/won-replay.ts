import { buildAvf } from './binary-files.js';

/** An AVF of two openings, so each time, in whole hundredths, makes another game. */
export function wonReplay(timeMs, player = 'Ada', date = '1.2.2020') {
  const events = ['0 lc 1 1', '0 lr 1 1', `${timeMs} lc 1 5`, `${timeMs} lr 1 5`];
  return buildAvf({ rows: ['..*..'], events, player, date });
}
