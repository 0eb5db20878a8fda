import { speedOf } from '../game/metrics.js';
import {
  type BoardSize,
  isSameSize,
  type LevelName,
  levelOf,
  playRulesOf,
  rankedBeginner,
  type Settings,
} from '../game/settings.js';
import type { GameSummary } from '../storage/history/summary.js';

/** So that a lucky, trivial board sets no record. */
const LEAST_BBBV: Readonly<Record<LevelName, number>> = { beginner: 2, intermediate: 30, expert: 100 };
const BEST_TIMES_KEPT = 10;
/** With fewer moves than this there is little to lose, and quick restarts are how people hunt for an opening. */
export const MOVES_WORTH_KEEPING = 10;

/** Rates, streaks and records count ranked games that have ended. */
export interface SettingStatistics {
  readonly settings: Settings;
  /** Every game with these settings but the restarts, oldest first. */
  readonly games: readonly GameSummary[];
  readonly ranked: readonly GameSummary[];
  readonly practice: number;
  readonly restarts: number;
  readonly wins: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly bestTimes: readonly GameSummary[];
  readonly bestSpeed: GameSummary | undefined;
}

/** One entry for each combination of settings, the most recently played first. `games` is oldest first. */
export function statisticsOf(games: readonly GameSummary[]): SettingStatistics[] {
  const bySettings = new Map<string, GameSummary[]>();
  for (const game of games.toReversed()) {
    const key = settingsKey(game);
    const group = bySettings.get(key);
    if (group) group.push(game);
    else bySettings.set(key, [game]);
  }
  const all = [...bySettings.values()].map((group) => statisticsOfGroup(group.reverse()));
  return all.filter(({ games }) => games.length > 0);
}

export function leastBbbvForRecord(settings: BoardSize): number {
  const level = isSameSize(settings, rankedBeginner) ? 'beginner' : levelOf(settings);
  return level ? LEAST_BBBV[level] : 0;
}

/** The best results for one game's settings. */
export interface Standing {
  readonly bestTime: GameSummary | undefined;
  readonly bestSpeed: GameSummary | undefined;
}

export function standingFor(games: readonly GameSummary[], settings: Settings): Standing {
  const key = settingsKey(settings);
  const statistics = statisticsOf(games.filter((game) => settingsKey(game) === key)).at(0);
  return { bestTime: statistics?.bestTimes[0], bestSpeed: statistics?.bestSpeed };
}

export function settingsKey(settings: Settings | GameSummary): string {
  const {
    height,
    width,
    mines,
    firstClick,
    noGuess,
    grade,
    quickNumbers = false,
    guesses = 'normal',
  } = settings;
  return `${height} ${width} ${mines} ${firstClick} ${grade ?? noGuess} ${quickNumbers} ${guesses}`;
}

/** A date has only one attempt, so giving that up is no hunt for a better board. */
function isRestart({ outcome, clicks, daily, ranked }: GameSummary): boolean {
  return outcome === 'abandoned' && clicks < MOVES_WORTH_KEEPING && !(daily && ranked);
}

function statisticsOfGroup(stored: readonly GameSummary[]): SettingStatistics {
  const games = stored.filter((game) => !isRestart(game));
  const { height, width, mines, firstClick, noGuess, grade } = stored[0];
  const settings = {
    height,
    width,
    mines,
    firstClick,
    noGuess,
    grade: grade ?? undefined,
    ...playRulesOf(stored[0]),
  };
  const ended = games.filter(({ outcome }) => outcome !== 'unfinished');
  const ranked = ended.filter((game) => game.ranked);
  let streak = 0;
  let longestStreak = 0;
  for (const { outcome } of ranked) {
    streak = outcome === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }

  const wins = ranked.filter(({ outcome }) => outcome === 'won');
  const leastBbbv = leastBbbvForRecord(settings);
  const eligible = wins.filter(({ bbbv }) => bbbv >= leastBbbv);
  const timed = eligible.filter((game) => speedOf(game) !== undefined);
  return {
    settings,
    games,
    ranked,
    practice: ended.length - ranked.length,
    restarts: stored.length - games.length,
    wins: wins.length,
    streak,
    longestStreak,
    bestTimes: lowest(eligible, BEST_TIMES_KEPT, ({ timeMs }) => timeMs),
    bestSpeed: lowest(timed, 1, (game) => -(speedOf(game) ?? 0)).at(0),
  };
}

/** Without sorting them all. A tie leaves the record with the earlier game. */
function lowest(
  games: readonly GameSummary[],
  count: number,
  scoreOf: (game: GameSummary) => number,
): GameSummary[] {
  let best: GameSummary[] = [];
  for (const game of games) {
    if (best.length === count && scoreOf(game) >= scoreOf(best[count - 1])) continue;
    best = [...best, game].sort((a, b) => scoreOf(a) - scoreOf(b)).slice(0, count);
  }
  return best;
}
