import type { CalendarDate } from '../calendar/dates.js';
import { Game } from '../game/game.js';
import type { Cell } from '../game/geometry.js';
import { betterGhost, type Ghost, ghostOf } from '../game/ghost.js';
import type { Layout } from '../game/layout.js';
import { startOf } from '../game/metrics.js';
import type { GameRecord, SeenMine } from '../game/moves.js';
import { type Setup, settingsOf } from '../game/player.js';
import { freshSeed } from '../game/random.js';
import { type PlayRules, playRulesOf } from '../game/rules.js';
import type { Settings } from '../game/settings.js';
import { dailyStart } from '../solver/daily/schedule.js';
import type { Shortfall } from '../solver/deal/grade-limits.js';
import type { ClaimedGame } from '../storage/games/claim.js';
import { kinds, type Origin } from '../storage/games/ranking.js';

/** A game about to be played, and where it came from. */
export interface Plan extends Setup {
  readonly origin: Origin;
  /** A safe cell for the cursor to begin on. */
  readonly start?: Cell;
  /** The start came with the board, which promises nothing of any other cell. */
  readonly isStartGiven?: boolean;
  /** The date whose board this is. */
  readonly daily?: CalendarDate;
  /** It is a race against this. */
  readonly ghost?: Ghost;
  /** A stored game that this process has claimed. */
  readonly resumed?: ClaimedGame;
}

export function newPlan(settings: Settings, seed?: string): Plan {
  return {
    settings,
    seed: seed ?? freshSeed(),
    origin: seed === undefined ? 'dealt' : 'seeded',
  };
}

/** The `settings` of a stored game keep this one beside it in history. */
export function loadedPlan(
  layout: Layout,
  start: Cell | undefined,
  settings: Settings = settingsOf(layout),
): Plan {
  return { settings, seed: '', layout, start, isStartGiven: start !== undefined, origin: 'loaded' };
}

/** For a given board. A stored game keeps the rules that it began with. */
export function withPlayRules(plan: Plan, rules: Partial<PlayRules>): Plan {
  return plan.resumed
    ? plan
    : { ...plan, settings: { ...plan.settings, ...playRulesOf({ ...plan.settings, ...rules }) } };
}

export function retryPlan(current: Plan, game: Game): Plan {
  const { record, settings } = game;
  const isUntried = !record || (kinds[current.origin].isAttempt && game.status === 'ready');
  if (isUntried) return { ...current, moves: undefined, timeMs: undefined, resumed: undefined };
  const ownStart = current.isStartGiven ? undefined : startOf(record);
  return {
    settings,
    seed: '',
    layout: record.layout,
    start: current.daily ? dailyStart : (ownStart ?? current.start),
    isStartGiven: current.isStartGiven,
    daily: current.daily,
    ghost: betterGhost(current.ghost, ghostOf(record)),
    origin: kinds[current.origin].chosenRules ? 'retry' : 'loaded',
  };
}

/** Plays on from after the first `moveCount` moves of a record. Its `settings` keep it beside the original in history. */
export function takeoverPlan(record: GameRecord, moveCount: number, settings?: Settings): Plan {
  const { layout, moves } = record;
  return {
    settings: settings ?? { ...settingsOf(layout), ...playRulesOf(record) },
    seed: '',
    layout,
    moves: moves.slice(0, moveCount),
    seenMines: minesSeenAt(record, moveCount),
    ghost: ghostOf(record, moves[moveCount - 1]?.timeMs),
    origin: 'takeover',
  };
}

/** Taking over at a fatal move takes it back, as an undo does. */
function minesSeenAt(record: GameRecord, moveCount: number): SeenMine[] {
  const game = Game.replay(record);
  if (game.status === 'lost' && moveCount === record.moves.length - 1) game.play({ kind: 'undo', timeMs: 0 });
  return game.seenMines.filter(({ afterMoves }) => afterMoves <= moveCount);
}

/** A record's board from the beginning, and from the same first cell. */
export function racePlan(record: GameRecord, settings?: Settings): Plan {
  const start = startOf(record);
  return { ...takeoverPlan(record, 0, settings), seenMines: [], start, isStartGiven: start !== undefined };
}

/** The settings to offer for a board that cannot be had: the nearest grade, or else an ordinary board. */
export function settingsInstead(settings: Settings, { nearest }: Shortfall): Settings {
  return {
    ...settings,
    noGuess: nearest !== undefined,
    grade: nearest === 'no-guess' ? null : (nearest ?? null),
  };
}

/** The same game, flags included, for when its board could not be dealt. */
export function planInstead(current: Plan, game: Game, start: Cell, shortfall: Shortfall): Plan {
  return {
    settings: settingsInstead(game.settings, shortfall),
    seed: current.seed,
    moves: game.moves,
    start,
    origin: current.origin,
  };
}

export function resumedPlan(resumed: ClaimedGame): Plan {
  const { settings, seed, origin, daily, game, ghost } = resumed.stored;
  const { layout, moves, status, seenMines } = game;
  const start = daily && status === 'ready' ? dailyStart : undefined;
  return {
    settings,
    seed,
    origin,
    daily,
    layout,
    start,
    moves,
    seenMines,
    ghost,
    timeMs: resumed.timeMs,
    resumed,
  };
}
