import { localDate } from '../calendar/dates.js';
import { efficiencyOf, speedOf } from '../game/metrics.js';
import { printable } from '../input/text.js';
import type { BestGames } from '../statistics/records.js';
import type { SettingStatistics } from '../statistics/statistics.js';
import type { GameSummary } from '../storage/history/summary.js';
import { localTime, percent, seconds, twoDecimals, wholePercent } from './figures.js';
import { plural } from './grammar.js';
import { boardName, byWhom, settingsName } from './names.js';
import { labelsOf } from './results.js';
import { namesOfRules } from './rules.js';

export const NO_GAMES =
  'No games yet. Those that you play at a terminal will be listed here, as will the replays that you bring with minesweeper-tui import.';
export const ASCII_BARS = '12345678';
const RECENT_GAMES = 24;
const BEST_TIMES_NAMED = 3;

export function statisticsName({ settings, imported, mine, person }: SettingStatistics): string {
  if (!imported) return settingsName(settings);
  const rules = namesOfRules({ ...settings, firstClick: undefined });
  return [boardName(settings), ...rules, mine ? 'imported' : `imported, ${byWhom(person)}`].join(', ');
}

/** `bars` has a character for each height of the chart, lowest first. */
export function statisticsLines(statistics: SettingStatistics, bars: string): string[] {
  const { ranked, imported, best } = statistics;
  const times =
    best.time
      .slice(0, BEST_TIMES_NAMED)
      .map(({ timeMs }) => seconds(timeMs))
      .join(', ') || '-';
  const recent = ranked.filter(({ dated }) => dated).slice(-RECENT_GAMES);
  return [
    ...(imported ? importedLines(statistics) : playedLines(statistics)),
    `Best      ${times}`,
    `Records   ${otherRecords(best)}`,
    `Recent    ${recent.length > 0 ? `${chart(recent, bars)}   (higher is faster, x lost, - abandoned)` : 'no ranked games'}`,
  ];
}

/** People save only their wins, so a win rate or a streak would mean nothing. */
function importedLines({ games, wins }: SettingStatistics): string[] {
  const dates = games.filter(({ dated }) => dated).map(({ startedAt }) => startedAt);
  const [first, last] = [dates.at(0), dates.at(-1)].map((start) => start && localDate(new Date(start)));
  const parts = [
    plural(games.length, 'game'),
    `${wins} won`,
    first && (first === last ? `on ${first}` : `from ${first} to ${last}`),
    dates.length < games.length && `${games.length - dates.length} undated`,
  ];
  return [`Imported  ${parts.filter(Boolean).join(', ')}`];
}

function playedLines({
  games,
  ranked,
  practice,
  restarts,
  wins,
  streak,
  longestStreak,
}: SettingStatistics): string[] {
  const winRate = ranked.length > 0 ? percent(wins / ranked.length) : '-';
  const unfinished = games.length - ranked.length - practice;
  const uncounted = restarts > 0 ? `; ${plural(restarts, 'early restart')} not counted` : '';
  return [
    `Played    ${ranked.length} ranked, ${practice} practice${unfinished > 0 ? `, and ${unfinished} unfinished` : ''}${uncounted}`,
    `Won       ${wins}, win rate ${winRate}`,
    `Streak    ${streak} now, ${longestStreak} at best`,
  ];
}

function otherRecords({ speed: [speed], efficiency: [efficiency], noFlags: [noFlags] }: BestGames): string {
  return [
    `3BV/s ${twoDecimals(speed && speedOf(speed))}`,
    `efficiency ${wholePercent(efficiency && efficiencyOf(efficiency))}`,
    `without flags ${noFlags ? seconds(noFlags.timeMs) : '-'}`,
  ].join(', ');
}

function chart(games: readonly GameSummary[], bars: string): string {
  const times = games.filter(({ outcome }) => outcome === 'won').map(({ timeMs }) => timeMs);
  const slowest = Math.max(...times);
  const spread = slowest - Math.min(...times);
  const marks = games.map(({ outcome, timeMs }) => {
    if (outcome !== 'won') return outcome === 'lost' ? 'x' : '-';
    const height = spread > 0 ? (slowest - timeMs) / spread : 1;
    return bars[Math.round(height * (bars.length - 1))];
  });
  return marks.join('');
}

/** The list of games opens with the start time on screen, and with the id where one is needed for commands. */
export type FirstColumn = 'Started' | 'Id' | 'Imported id';
const FIRST_COLUMN_WIDTHS: Readonly<Record<FirstColumn, number>> = { Started: 17, Id: 23, 'Imported id': 29 };

export function gameHeading(first: FirstColumn): string {
  return first.padEnd(FIRST_COLUMN_WIDTHS[first]) + figureColumns(['Result', 'Time', '3BV', '3BV/s', 'Eff.']);
}

export function gameLine(game: GameSummary, first: FirstColumn): string {
  const start = game.dated ? localTime(game.startedAt) : 'undated';
  const name = first === 'Started' ? start : printable(game.id);
  // The 3BV of a game in play would tell its player something of the covered cells.
  const isInPlay = game.outcome === 'unfinished';
  const figures = figureColumns([
    game.outcome,
    seconds(game.timeMs),
    ...(isInPlay
      ? ['-', '-', '-']
      : [String(game.bbbv), twoDecimals(speedOf(game)), wholePercent(efficiencyOf(game))]),
  ]);
  const daily = game.daily ? ['daily'] : [];
  const standing = game.imported
    ? [game.practice ? 'practice' : '', printable(game.player ?? '')]
    : labelsOf(game);
  const labels = [...(game.noFlags ? ['NF'] : []), ...daily, ...standing].filter(Boolean).join(', ');
  return `${name.padEnd(FIRST_COLUMN_WIDTHS[first])}${figures}  ${labels}`.trimEnd();
}

function figureColumns([outcome, time, bbbv, speed, efficiency]: readonly string[]): string {
  return ` ${outcome.padEnd(10)}${time.padStart(10)} ${bbbv.padStart(5)} ${speed.padStart(6)} ${efficiency.padStart(4)}`;
}
