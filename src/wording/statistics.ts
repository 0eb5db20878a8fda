import { speedOf } from '../game/metrics.js';
import type { SettingStatistics } from '../storage/statistics.js';
import type { GameSummary } from '../storage/summary.js';
import { percent, seconds, twoDecimals } from './basics.js';
import { labelsOf } from './results.js';

export const NO_GAMES = 'No games yet. Every game played at a terminal will be listed here.';
export const ASCII_BARS = '12345678';
const RECENT_GAMES = 30;

/** `bars` has a character for each height of the chart, lowest first. */
export function statisticsLines(statistics: SettingStatistics, bars: string): string[] {
  const { ranked, practice, wins, streak, longestStreak, bestTimes, bestSpeed } = statistics;
  const winRate = ranked.length > 0 ? percent(wins / ranked.length) : '-';
  const times = bestTimes.map(({ timeMs }) => seconds(timeMs)).join(', ') || '-';
  const recent = ranked.slice(-RECENT_GAMES);
  return [
    `Played    ${ranked.length} ranked, ${practice} practice`,
    `Won       ${wins}, win rate ${winRate}`,
    `Streak    ${streak} now, ${longestStreak} at best`,
    `Best      ${times}   3BV/s ${twoDecimals(bestSpeed && speedOf(bestSpeed))}`,
    `Recent    ${recent.length > 0 ? `${chart(recent, bars)}   (higher is faster, x lost, - abandoned)` : '-'}`,
  ];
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

export const GAME_COLUMNS = gameRow(['Started', 'Result', 'Time', '3BV', '3BV/s'], '');

export function gameLine(game: GameSummary): string {
  // The 3BV of a game still in play would tell something about its mines.
  const bbbv = game.outcome === 'unfinished' ? '-' : String(game.bbbv);
  const figures = [
    localTime(game.startedAt),
    game.outcome,
    seconds(game.timeMs),
    bbbv,
    twoDecimals(speedOf(game)),
  ];
  return gameRow(figures, [...(game.noFlags ? ['NF'] : []), ...labelsOf(game)].join(', '));
}

function gameRow([started, outcome, time, bbbv, speed]: readonly string[], labels: string): string {
  return `${started.padEnd(18)}${outcome.padEnd(10)}${time.padStart(10)}${bbbv.padStart(7)}${speed.padStart(8)}  ${labels}`.trimEnd();
}

function localTime(timestamp: string): string {
  const date = new Date(timestamp);
  const two = (value: number): string => String(value).padStart(2, '0');
  const day = `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
  return `${day} ${two(date.getHours())}:${two(date.getMinutes())}`;
}
