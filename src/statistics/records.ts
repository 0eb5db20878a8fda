import { efficiencyOf, speedOf } from '../game/metrics.js';
import { type BoardSize, isSameSize, type LevelName, levelOf, type Settings } from '../game/settings.js';
import type { GameSummary } from '../storage/history/summary.js';
import { isUnder } from './shelves.js';
import { countGames } from './statistics.js';

/** So that a lucky, trivial board sets no record. At any size, one that a single click clears is such a board. */
const LEAST_BBBV: Readonly<Record<LevelName | 'other', number>> = {
  beginner: 2,
  intermediate: 30,
  expert: 100,
  other: 2,
};

/** What a win can be best at. */
export const measures = ['time', 'speed', 'efficiency', 'noFlags'] as const;
export type Measure = (typeof measures)[number];

/** The win that holds each record, where there is one. */
export type Records = Readonly<Partial<Record<Measure, GameSummary>>>;

/** Higher is better. A game without a score cannot hold the record. */
const SCORES: Readonly<Record<Measure, (game: GameSummary) => number | undefined>> = {
  time: ({ timeMs }) => -timeMs,
  speed: speedOf,
  efficiency: efficiencyOf,
  noFlags: ({ noFlags, timeMs }) => (noFlags ? -timeMs : undefined),
};

export function leastBbbvForRecord(size: BoardSize): number {
  return LEAST_BBBV[levelOf(size) ?? 'other'];
}

/** The wins that may set a record, among games on one size of board. */
function contendersAmong(games: readonly GameSummary[]): GameSummary[] {
  const least = games.length > 0 ? leastBbbvForRecord(games[0]) : 0;
  return games.filter(({ outcome, practice, bbbv }) => outcome === 'won' && !practice && bbbv >= least);
}

/** `games` are oldest first, and a tie leaves the record with the earlier one. */
export function recordsAmong(games: readonly GameSummary[]): Records {
  const wins = contendersAmong(games);
  return Object.fromEntries(measures.map((measure) => [measure, highest(wins, SCORES[measure])]));
}

/** The quickest win on a board of each 3BV, the lowest 3BV first. */
export function bestForEachBbbv(games: readonly GameSummary[]): GameSummary[] {
  const best = new Map<number, GameSummary>();
  for (const win of contendersAmong(games)) {
    if (win.timeMs < (best.get(win.bbbv)?.timeMs ?? Infinity)) best.set(win.bbbv, win);
  }
  return [...best.values()].sort((a, b) => a.bbbv - b.bbbv);
}

function highest(
  games: readonly GameSummary[],
  scoreOf: (game: GameSummary) => number | undefined,
): GameSummary | undefined {
  let best: GameSummary | undefined;
  let bestScore = -Infinity;
  for (const game of games) {
    const score = scoreOf(game) ?? -Infinity;
    if (score > bestScore) [best, bestScore] = [game, score];
  }
  return best;
}

/** How the player stands with one set of settings, counting their own imported games. */
export interface Standing {
  readonly records: Records;
  /** The percentage cleared in each ranked game, oldest first. Empty once one is won. */
  readonly clearedBeforeAWin: readonly number[];
  /** Only where the game that was asked about may set a record. */
  readonly win?: WinStanding;
}

export interface WinStanding {
  readonly game: GameSummary;
  /** By time, among this many wins. */
  readonly place: number;
  readonly wins: number;
  /** The records without this game. */
  readonly before: Records;
  readonly bestBeforeAtItsBbbv: GameSummary | undefined;
}

export function standingFor(history: readonly GameSummary[], settings: Settings, gameId?: string): Standing {
  const games = history.filter((game) => game.mine && isSameSize(game, settings) && isUnder(settings, game));
  const { counted, ranked } = countGames(games);
  const hasWon = counted.some(({ outcome }) => outcome === 'won');
  const wins = contendersAmong(games);
  const game = wins.find(({ id }) => id === gameId);
  return {
    records: recordsAmong(wins),
    clearedBeforeAWin: hasWon ? [] : ranked.map(({ percentCleared }) => percentCleared),
    win:
      game &&
      standingOfWin(
        game,
        wins.filter((other) => other !== game),
      ),
  };
}

function standingOfWin(game: GameSummary, others: readonly GameSummary[]): WinStanding {
  return {
    game,
    place: 1 + others.filter(({ timeMs }) => timeMs <= game.timeMs).length,
    wins: 1 + others.length,
    before: recordsAmong(others),
    bestBeforeAtItsBbbv: bestForEachBbbv(others).find(({ bbbv }) => bbbv === game.bbbv),
  };
}

/** Those at which a win did better than every other. */
export function recordsSetBy({ game, before }: WinStanding): Measure[] {
  const scoreOf = (measure: Measure, win: GameSummary | undefined): number =>
    (win && SCORES[measure](win)) ?? -Infinity;
  return measures.filter((measure) => scoreOf(measure, game) > scoreOf(measure, before[measure]));
}
