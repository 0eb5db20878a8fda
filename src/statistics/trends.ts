import { speedOf } from '../game/metrics.js';
import type { GameSummary } from '../storage/history/summary.js';

const WINS_AVERAGED = 10;
const GAMES_AVERAGED = 20;
const SHARES_AVERAGED = 5;

/** One figure for each of a run of games, oldest first. */
export interface Trend {
  /** When each game began. */
  readonly starts: readonly string[];
  readonly values: readonly number[];
  /** At each game, the mean of the latest `window` up to it. */
  readonly averages: readonly number[];
  readonly window: number;
}

export type Trends = Readonly<Record<'timeMs' | 'speed' | 'winRate' | 'cleared', Trend>>;

/** Of games that count, less any that have no date. Imported ones are left out of the win rate. A win counts 1 towards the win rate, and any other end 0. */
export function trendsOf(games: readonly GameSummary[]): Trends {
  const dated = games.filter((game) => game.dated);
  const wins = dated.filter(({ outcome }) => outcome === 'won');
  return {
    timeMs: trendOf(wins, ({ timeMs }) => timeMs, WINS_AVERAGED),
    speed: trendOf(wins, speedOf, WINS_AVERAGED),
    winRate: trendOf(
      dated,
      ({ outcome, imported }) => (imported ? undefined : Number(outcome === 'won')),
      GAMES_AVERAGED,
    ),
    cleared: trendOf(dated, ({ percentCleared }) => percentCleared / 100, SHARES_AVERAGED),
  };
}

/** A game without the figure is left out. */
export function trendOf(
  games: readonly GameSummary[],
  figureOf: (game: GameSummary) => number | undefined,
  window: number,
): Trend {
  const starts = games.filter((game) => figureOf(game) !== undefined).map(({ startedAt }) => startedAt);
  const values = games.map(figureOf).filter((value) => value !== undefined);
  let sum = 0;
  const averages = values.map((value, index) => {
    sum += value - (values[index - window] ?? 0);
    return sum / Math.min(index + 1, window);
  });
  return { starts, values, averages, window };
}
