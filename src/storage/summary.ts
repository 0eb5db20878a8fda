import * as v from 'valibot';
import { type GameResult, resultOf, totalClicks } from '../game/metrics.js';
import { firstClickRules, gradeNames } from '../game/settings.js';
import { type Events, isRanked, type StoredGame } from './game-file.js';
import { kinds } from './kinds.js';

export const outcomes = ['won', 'lost', 'abandoned', 'unfinished'] as const;

/** Checks types only: summaries are made from checked games, and there may be tens of thousands. */
export const summarySchema = v.object({
  id: v.string(),
  startedAt: v.string(),
  height: v.number(),
  width: v.number(),
  mines: v.number(),
  firstClick: v.picklist(firstClickRules),
  noGuess: v.boolean(),
  grade: v.nullish(v.picklist(gradeNames), null),
  daily: v.nullish(v.string(), null),
  outcome: v.picklist(outcomes),
  timeMs: v.number(),
  bbbv: v.number(),
  cleared: v.number(),
  clicks: v.number(),
  noFlags: v.boolean(),
  ranked: v.boolean(),
  paused: v.boolean(),
  resumed: v.boolean(),
});

/** A game as history and `stats --json` give it. */
export type GameSummary = v.InferOutput<typeof summarySchema>;

export function storedOutcome(outcome: GameResult['outcome'], events: Events): GameSummary['outcome'] {
  return outcome === 'unfinished' && events.has('abandon') ? 'abandoned' : outcome;
}

export function summariseGame(
  id: string,
  { game, startedAt, settings, origin, daily, events }: StoredGame,
): GameSummary {
  const { outcome, timeMs, bbbv, cleared, clicks, noFlags } = resultOf(game);
  return {
    id,
    startedAt,
    ...settings,
    grade: settings.grade ?? null,
    daily: daily ?? null,
    outcome: storedOutcome(outcome, events),
    timeMs,
    bbbv,
    cleared,
    clicks: totalClicks(clicks),
    noFlags,
    ranked: isRanked(kinds[origin], events),
    paused: events.has('pause'),
    resumed: events.has('resume'),
  };
}
