import { speedOf } from '../game/metrics.js';
import type { SettingStatistics } from './statistics.js';

const WINS_AVERAGED = 10;
const GAMES_AVERAGED = 20;
const SHARES_AVERAGED = 5;

/** One figure for each of a run of games, oldest first. */
export interface Trend {
  readonly values: readonly number[];
  /** At each game, the mean of the latest `window` up to it. */
  readonly averages: readonly number[];
  readonly window: number;
}

/** Of ranked games. A win counts 1 towards the win rate, and any other end 0. */
export function trendsOf({
  ranked,
}: SettingStatistics): Record<'timeMs' | 'speed' | 'winRate' | 'cleared', Trend> {
  const wins = ranked.filter(({ outcome }) => outcome === 'won');
  const times = wins.map(({ timeMs }) => timeMs);
  const speeds = wins.flatMap((game) => speedOf(game) ?? []);
  const results = ranked.map(({ outcome }) => Number(outcome === 'won'));
  const shares = ranked.map(({ percentCleared }) => percentCleared / 100);
  return {
    timeMs: trendOf(times, WINS_AVERAGED),
    speed: trendOf(speeds, WINS_AVERAGED),
    winRate: trendOf(results, GAMES_AVERAGED),
    cleared: trendOf(shares, SHARES_AVERAGED),
  };
}

export function trendOf(values: readonly number[], window: number): Trend {
  let sum = 0;
  const averages = values.map((value, index) => {
    sum += value - (values[index - window] ?? 0);
    return sum / Math.min(index + 1, window);
  });
  return { values, averages, window };
}
