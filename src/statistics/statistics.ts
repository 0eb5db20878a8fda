import type { GameSummary } from '../storage/history/summary.js';

const RECENT_GAMES = 20;
const RECENT_CELLS = 100_000;
/** With fewer moves than this there is little to lose, and quick restarts are how people hunt for an opening. */
export const MOVES_WORTH_KEEPING = 10;

/** What some games on one size of board come to. Each list is oldest first. */
export interface GameCounts {
  /** All but the restarts. */
  readonly games: readonly GameSummary[];
  /** Those that ended and were not practice, imported ones too. */
  readonly counted: readonly GameSummary[];
  readonly imports: readonly GameSummary[];
  /** The rest is about the games played here, since people save only their wins as replays. */
  readonly ranked: readonly GameSummary[];
  readonly practice: number;
  readonly unfinished: number;
  readonly restarts: number;
  readonly wins: number;
  readonly streak: number;
  readonly longestStreak: number;
}

export function countGames(stored: readonly GameSummary[]): GameCounts {
  const games = stored.filter((game) => !isRestart(game));
  const counted = games.filter(counts);
  const imports = games.filter(({ imported }) => imported);
  const ranked = counted.filter(({ imported }) => !imported);
  const unfinished = games.filter(({ outcome }) => outcome === 'unfinished').length;
  let wins = 0;
  let streak = 0;
  let longestStreak = 0;
  for (const { outcome } of ranked) {
    wins += Number(outcome === 'won');
    streak = outcome === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const practice = games.length - imports.length - ranked.length - unfinished;
  const restarts = stored.length - games.length;
  return { games, counted, imports, ranked, practice, unfinished, restarts, wins, streak, longestStreak };
}

function counts({ outcome, practice }: GameSummary): boolean {
  return outcome !== 'unfinished' && !practice;
}

/** A date has only one attempt, so giving that up is no hunt for a better board. */
export function isRestart({ outcome, clicks, daily, ranked, imported }: GameSummary): boolean {
  return outcome === 'abandoned' && clicks < MOVES_WORTH_KEEPING && !(daily && ranked) && !imported;
}

/**
 * The latest games that were won, or lost at least halfway, for their pace. An opening can show half of the cells
 * at once, so it must be half of the 3BV too. Huge boards have fewer, since each is replayed.
 */
export function paceGameIds(games: readonly GameSummary[]): string[] {
  const far = games.filter(
    ({ outcome, percentCleared, cleared, bbbv }) =>
      outcome === 'won' || (outcome === 'lost' && percentCleared >= 50 && 2 * cleared >= bbbv),
  );
  const cells = far.length > 0 ? far[0].height * far[0].width : 1;
  return far.slice(-Math.min(RECENT_GAMES, Math.ceil(RECENT_CELLS / cells))).map(({ id }) => id);
}

/** The games that have the same key, oldest first. The group that was played last comes first. */
export function groupsOf(
  games: readonly GameSummary[],
  keyOf: (game: GameSummary) => string | number,
): GameSummary[][] {
  const groups = new Map<string | number, GameSummary[]>();
  for (const game of games.toReversed()) {
    const key = keyOf(game);
    const group = groups.get(key);
    if (group) group.push(game);
    else groups.set(key, [game]);
  }
  return [...groups.values()].map((group) => group.reverse());
}
