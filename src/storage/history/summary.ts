import * as v from 'valibot';
import { type Outcome, percentCleared, resultOf, totalClicks } from '../../game/metrics.js';
import { defaultRules, type Rules, ruleNames } from '../../game/rules.js';
import { ziniOf } from '../../solver/par/zini.js';
import type { StoredGame } from '../games/game-file.js';
import { type Events, isRanked, practiceOf } from '../games/ranking.js';
import { ruleSchemas } from '../schema.js';

export const outcomes = ['won', 'lost', 'abandoned', 'unfinished'] as const;

/** Checks types only: summaries are made from checked games. */
const summarySchema = v.object({
  id: v.string(),
  startedAt: v.string(),
  height: v.number(),
  width: v.number(),
  mines: v.number(),
  ...ruleSchemas,
  daily: v.nullable(v.string()),
  outcome: v.picklist(outcomes),
  timeMs: v.number(),
  bbbv: v.number(),
  zini: v.number(),
  cleared: v.number(),
  percentCleared: v.number(),
  clicks: v.number(),
  usefulClicks: v.number(),
  noFlags: v.boolean(),
  ranked: v.boolean(),
  paused: v.boolean(),
  resumed: v.boolean(),
  imported: v.boolean(),
  player: v.nullable(v.string()),
  /** It sets no record. An imported game is never `ranked`, so only this tells of it. */
  practice: v.boolean(),
  /** It was played in this program, or is by someone whom the player has named as themselves. */
  mine: v.boolean(),
  dated: v.boolean(),
});

/** A game as history and `stats --json` give it. */
export type GameSummary = v.InferOutput<typeof summarySchema>;

const FIELDS = Object.entries(summarySchema.entries);
export const summaryFields = FIELDS.map(([name]) => name);

/** Checks it where it stands: parsing would copy each of what may be tens of thousands. */
export function isSummary(stored: unknown): stored is GameSummary {
  const fields: Record<string, unknown> = Object(stored);
  return FIELDS.every(([name, schema]) => typeof fields[name] === schema.type || v.is(schema, fields[name]));
}

export function storedOutcome(outcome: Outcome, events: Events): GameSummary['outcome'] {
  return outcome === 'unfinished' && events.has('abandon') ? 'abandoned' : outcome;
}

export type SummarisedGame = Omit<StoredGame, 'intactBytes'>;

export function summariseGame(id: string, stored: SummarisedGame): GameSummary {
  const { game, startedAt, settings, origin, daily, events, player } = stored;
  const { outcome, timeMs, bbbv, cleared, clicks, usefulClicks, noFlags } = resultOf(game);
  return {
    id,
    startedAt,
    ...settings,
    daily: daily ?? null,
    outcome: storedOutcome(outcome, events),
    timeMs,
    bbbv,
    zini: ziniOf(game.grid.layout),
    cleared,
    percentCleared: percentCleared(game),
    clicks: totalClicks(clicks),
    usefulClicks: totalClicks(usefulClicks),
    noFlags,
    ranked: isRanked({ origin, events }),
    paused: events.has('pause'),
    resumed: events.has('resume'),
    imported: origin === 'imported',
    player: player ?? null,
    practice: practiceOf(stored) !== undefined,
    mine: origin !== 'imported',
    dated: !stored.undated,
  };
}

/** What is known of a replay besides its play. One copy of a game may know what another does not. */
export function factsOf(replay: Pick<GameSummary, 'dated' | 'player' | 'practice'> & Rules): string[] {
  const rules = ruleNames.filter((name) => name !== 'firstClick' && replay[name] !== defaultRules[name]);
  return [...(['dated', 'player', 'practice'] as const).filter((fact) => replay[fact]), ...rules];
}
