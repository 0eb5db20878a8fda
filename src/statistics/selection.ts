// Finding games in a long history: narrowing it, and putting it in order.
import { efficiencyOf, speedOf } from '../game/metrics.js';
import type { GameSummary } from '../storage/history/summary.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const RECENT_DAYS = [7, 30];

/** It holds the starts from `from` and before `until`, both ISO timestamps, which sort as text. */
export interface Period {
  readonly name: string;
  readonly from?: string;
  readonly until?: string;
}

export const ALL_TIME: Period = { name: 'all time' };

/** The latest first. `games` are oldest first, and only years that have one are offered. */
export function periodsOf(games: readonly GameSummary[], nowMs: number): Period[] {
  const recent = RECENT_DAYS.map((days) => ({
    name: `last ${days} days`,
    from: new Date(nowMs - days * DAY_MS).toISOString(),
  }));
  const years = new Set(
    games.filter(({ dated }) => dated).map(({ startedAt }) => new Date(startedAt).getFullYear()),
  );
  const startOf = (year: number): string => new Date(year, 0).toISOString();
  const byYear = [...years].map((year) => ({
    name: String(year),
    from: startOf(year),
    until: startOf(year + 1),
  }));
  return [ALL_TIME, ...recent, ...byYear.reverse()];
}

/** An undated game is in no period but all time. */
export function within({ from, until }: Period, games: readonly GameSummary[]): readonly GameSummary[] {
  if (from === undefined) return games;
  return games.filter(({ startedAt, dated }) => dated && startedAt >= from && (!until || startedAt < until));
}

export interface Result {
  readonly name: string;
  readonly outcome?: GameSummary['outcome'];
}

export const results: readonly Result[] = [
  { name: 'all games' },
  { name: 'wins', outcome: 'won' },
  { name: 'losses', outcome: 'lost' },
];

export interface Order {
  readonly name: string;
  /** Takes the games oldest first. */
  readonly sort: (games: readonly GameSummary[]) => readonly GameSummary[];
}

export const orders: readonly Order[] = [
  { name: 'newest first', sort: (games) => games.toReversed() },
  { name: 'oldest first', sort: (games) => games },
  { name: 'by time', sort: highestFirst(({ timeMs }) => -timeMs) },
  { name: 'by 3BV/s', sort: highestFirst(speedOf) },
  { name: 'by efficiency', sort: highestFirst(efficiencyOf) },
  { name: 'by 3BV', sort: highestFirst(({ bbbv }) => bbbv) },
  { name: 'by share cleared', sort: highestFirst(({ percentCleared }) => percentCleared) },
];

export interface Selection {
  readonly result: Result;
  readonly period: Period;
  readonly order: Order;
}

export function select(
  games: readonly GameSummary[],
  { result, period, order }: Selection,
): readonly GameSummary[] {
  return order.sort(
    within(period, games).filter(({ outcome }) => !result.outcome || outcome === result.outcome),
  );
}

/** Wins come first, since a loss is quick too. An unfinished game has no score, which might give its board away. */
function highestFirst(scoreOf: (game: GameSummary) => number | undefined): Order['sort'] {
  return (games) =>
    games
      .map((game) => ({
        game,
        isWon: Number(game.outcome === 'won'),
        score: (game.outcome === 'unfinished' ? undefined : scoreOf(game)) ?? -Number.MAX_VALUE,
      }))
      .sort((a, b) => b.isWon - a.isWon || b.score - a.score)
      .map(({ game }) => game);
}
