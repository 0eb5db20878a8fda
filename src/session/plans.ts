import type { Setup } from '../game/front-end.js';
import { type Game, settingsOf } from '../game/game.js';
import { type Cell, indexOf } from '../game/geometry.js';
import type { Layout } from '../game/layout.js';
import type { GameRecord } from '../game/moves.js';
import type { Settings } from '../game/settings.js';
import type { FoundGame } from '../storage/find-games.js';
import type { Origin } from '../storage/game-file.js';

/** A game about to be played, and where it came from. */
export interface Plan extends Setup {
  readonly origin: Origin;
  /** A safe cell for the cursor to begin on. */
  readonly start?: Cell;
  /** A stored game that this process has claimed. */
  readonly resumed?: FoundGame;
}

export function newPlan(settings: Settings, seed?: string): Plan {
  const firstClick = settings.noGuess ? 'opening' : settings.firstClick;
  return {
    settings: { ...settings, firstClick },
    seed: seed ?? freshSeed(),
    origin: seed === undefined ? 'dealt' : 'seeded',
  };
}

export function loadedPlan(layout: Layout, start: Cell | undefined): Plan {
  return { settings: settingsOf(layout), seed: '', layout, start, origin: 'loaded' };
}

/** A board from a file or a replay has no first-click rule of the player's choosing. */
export function hasChosenRules({ origin }: Plan): boolean {
  return origin !== 'loaded' && origin !== 'takeover';
}

export function retryPlan(current: Plan, game: Game): Plan {
  const { record, settings } = game;
  if (!record || game.status === 'ready') {
    return { ...current, moves: undefined, timeMs: undefined, resumed: undefined };
  }
  return {
    settings,
    seed: '',
    layout: record.layout,
    start: startOf(record),
    origin: hasChosenRules(current) ? 'retry' : 'loaded',
  };
}

/** Plays on from after the first `moveCount` moves of a record. */
export function takeoverPlan({ layout, moves }: GameRecord, moveCount: number): Plan {
  return {
    settings: settingsOf(layout),
    seed: '',
    layout,
    moves: moves.slice(0, moveCount),
    origin: 'takeover',
  };
}

/** The same game, flags included, for when no no-guess board could be dealt. */
export function ordinaryPlan(current: Plan, game: Game, start: Cell): Plan {
  return {
    settings: { ...game.settings, noGuess: false },
    seed: current.seed,
    moves: game.moves,
    start,
    origin: current.origin,
  };
}

export function resumedPlan(resumed: FoundGame): Plan {
  const { settings, seed, origin, game } = resumed.stored;
  return { settings, seed, origin, layout: game.layout, moves: game.moves, timeMs: resumed.timeMs, resumed };
}

/** The first safe cell that a game revealed. */
export function startOf({ layout, moves }: GameRecord): Cell | undefined {
  const first = moves.find((move) => move.kind === 'reveal');
  if (first?.kind !== 'reveal' || layout.mineAt[indexOf(layout, first)]) return undefined;
  return { row: first.row, col: first.col };
}

export function freshSeed(): string {
  return Array.from({ length: 3 }, () => Math.random().toString(36).slice(2)).join('');
}
