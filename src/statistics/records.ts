import { efficiencyOf, speedOf } from '../game/metrics.js';
import type { GameSummary } from '../storage/history/summary.js';

const BEST_KEPT = 10;

/** What a win can be best at. */
export const measures = ['time', 'speed', 'efficiency', 'noFlags'] as const;
export type Measure = (typeof measures)[number];

/** The best few wins by each measure, the record first. */
export type BestGames = Readonly<Record<Measure, readonly GameSummary[]>>;

/** `wins` are those that may set a record, oldest first. */
export function bestGamesOf(wins: readonly GameSummary[]): BestGames {
  return {
    time: highest(wins, ({ timeMs }) => -timeMs),
    speed: highest(wins, speedOf),
    efficiency: highest(wins, efficiencyOf),
    noFlags: highest(wins, ({ noFlags, timeMs }) => (noFlags ? -timeMs : undefined)),
  };
}

/** Without sorting them all. A tie leaves the record with the earlier game, and one with no score is left out. */
function highest(
  games: readonly GameSummary[],
  scoreOf: (game: GameSummary) => number | undefined,
): GameSummary[] {
  const best: { game: GameSummary; score: number }[] = [];
  for (const game of games) {
    const score = scoreOf(game);
    if (score === undefined) continue;
    const place = best.findLastIndex((other) => other.score >= score) + 1;
    if (place === BEST_KEPT) continue;
    best.splice(place, 0, { game, score });
    if (best.length > BEST_KEPT) best.pop();
  }
  return best.map(({ game }) => game);
}
