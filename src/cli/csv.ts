import { stringify } from 'csv-stringify/sync';
import { printable } from '../input/text.js';
import { type GameSummary, summaryFields } from '../storage/history/summary.js';

/** A spreadsheet would make a number or a date of such a name. */
const STARTS_AS_NUMBER = /^\P{L}*\d/u;
/** Where the comma is the decimal mark, a spreadsheet splits at semicolons, even those inside quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])/g;
const BYTE_ORDER_MARK = '\ufeff';

/** Scripts may go by position, so these columns keep their places and any other field follows them. */
const FIRST_COLUMNS: readonly (keyof GameSummary)[] = [
  'id',
  'startedAt',
  'height',
  'width',
  'mines',
  'firstClick',
  'noGuess',
  'grade',
  'quickNumbers',
  'guesses',
  'daily',
  'outcome',
  'timeMs',
  'bbbv',
  'zini',
  'cleared',
  'percentCleared',
  'clicks',
  'usefulClicks',
  'noFlags',
  'ranked',
  'paused',
  'resumed',
  'imported',
  'player',
];

/** Text that a spreadsheet would run or convert has an apostrophe put before it. */
export function gamesAsCsv(games: readonly GameSummary[]): string {
  const rows = games.map((game) =>
    game.player && STARTS_AS_NUMBER.test(game.player) ? { ...game, player: `'${game.player}` } : game,
  );
  const text = stringify(rows, {
    header: true,
    columns: [...new Set([...FIRST_COLUMNS, ...summaryFields])],
    cast: { boolean: String, string: (text) => printable(text).replace(FORMULA_AFTER_SEMICOLON, ";'") },
    escape_formulas: true,
    quoted_match: ';',
  });
  // Excel reads UTF-8 only after the mark, and scripts are better off without it.
  return /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text;
}
