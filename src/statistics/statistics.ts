import { ruleNames } from '../game/rules.js';
import { type BoardSize, type LevelName, levelOf, type Settings, settingsWith } from '../game/settings.js';
import { personKey, personOf } from '../storage/history/people.js';
import type { GameSummary } from '../storage/history/summary.js';
import { type BestGames, bestGamesOf } from './records.js';

/** So that a lucky, trivial board sets no record. At any size, one that a single click clears is such a board. */
const LEAST_BBBV: Readonly<Record<LevelName | 'other', number>> = {
  beginner: 2,
  intermediate: 30,
  expert: 100,
  other: 2,
};
const RECENT_GAMES = 20;
const RECENT_CELLS = 100_000;
/** With fewer moves than this there is little to lose, and quick restarts are how people hunt for an opening. */
export const MOVES_WORTH_KEEPING = 10;

/** Rates, streaks and records count ranked games that have ended. */
export interface SettingStatistics {
  readonly settings: Settings;
  /** Other programs' replays are kept apart from the games played here. */
  readonly imported: boolean;
  /** Whose replays they are, less any tag. It is empty where they name nobody. */
  readonly person: string;
  readonly mine: boolean;
  /** Every game with these settings but the restarts, oldest first. */
  readonly games: readonly GameSummary[];
  /** Imported games are ranked among themselves. */
  readonly ranked: readonly GameSummary[];
  readonly practice: number;
  readonly restarts: number;
  readonly wins: number;
  readonly streak: number;
  readonly longestStreak: number;
  /** The wins that may set a record. */
  readonly contenders: readonly GameSummary[];
  readonly best: BestGames;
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

/** The latest games that were won or lost, for their pace. Huge boards have fewer, since each is replayed. */
export function recentGameIds({ games, settings: { height, width } }: SettingStatistics): string[] {
  const count = Math.min(RECENT_GAMES, Math.ceil(RECENT_CELLS / (height * width)));
  const finished = games.filter(({ outcome }) => outcome === 'won' || outcome === 'lost');
  return finished.slice(-count).map(({ id }) => id);
}

export function leastBbbvForRecord(settings: BoardSize): number {
  return LEAST_BBBV[levelOf(settings) ?? 'other'];
}

/** What a game with one set of settings is measured against. */
export interface Standing {
  readonly best: BestGames;
  /** Of every win that may set a record. */
  readonly timesMs: readonly number[];
  /** The percentage cleared in each ranked game, oldest first. Empty once one is won. */
  readonly clearedBeforeAWin: readonly number[];
}

export function standingFor(games: readonly GameSummary[], settings: Settings): Standing {
  const key = settingsKey(settings);
  const statistics = statisticsOf(games.filter((game) => settingsKey(game) === key)).at(0);
  const contenders = statistics?.contenders ?? [];
  return {
    best: bestGamesOf(contenders),
    timesMs: contenders.map(({ timeMs }) => timeMs),
    clearedBeforeAWin: statistics?.wins === 0 ? statistics.ranked.map((game) => game.percentCleared) : [],
  };
}

export function settingsKey(settings: Settings | GameSummary): string {
  const owner = 'imported' in settings && settings.imported ? `by ${personKey(settings.player)}` : 'here';
  const rules = ruleNames.map((name) => settings[name]);
  return [owner, settings.height, settings.width, settings.mines, ...rules].join(' ');
}

/** A date has only one attempt, so giving that up is no hunt for a better board. */
function isRestart({ outcome, clicks, daily, ranked, imported }: GameSummary): boolean {
  return outcome === 'abandoned' && clicks < MOVES_WORTH_KEEPING && !(daily && ranked) && !imported;
}

function statisticsOfGroup(stored: readonly GameSummary[]): SettingStatistics {
  const games = stored.filter((game) => !isRestart(game));
  const { imported, player, mine } = stored[0];
  const settings = settingsWith(stored[0], stored[0]);
  const ended = games.filter(({ outcome }) => outcome !== 'unfinished');
  const ranked = ended.filter(({ practice }) => !practice);
  let streak = 0;
  let longestStreak = 0;
  for (const { outcome } of ranked) {
    streak = outcome === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }

  const wins = ranked.filter(({ outcome }) => outcome === 'won');
  const leastBbbv = leastBbbvForRecord(settings);
  const contenders = wins.filter(({ bbbv }) => bbbv >= leastBbbv);
  return {
    settings,
    imported,
    person: personOf(player),
    mine,
    games,
    ranked,
    practice: ended.length - ranked.length,
    restarts: stored.length - games.length,
    wins: wins.length,
    streak,
    longestStreak,
    contenders,
    best: bestGamesOf(contenders),
  };
}
