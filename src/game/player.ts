import type { Layout } from './layout.js';
import type { Action, GameRecord, SeenMine, Timed } from './moves.js';
import { type Settings, settingsWith } from './settings.js';

/** All that a game starts from. A new game needs only its settings and a seed. */
export interface Setup {
  readonly settings: Settings;
  /** Decides the mines, unless `layout` does. */
  readonly seed: string;
  readonly layout?: Layout;
  /** Moves already made, and the clock after them. */
  readonly moves?: Iterable<Timed<Action>>;
  readonly timeMs?: number;
  readonly seenMines?: readonly SeenMine[];
}

/** For a game on a given layout, with any moves that were made on it. */
export function setupOf(record: Pick<GameRecord, 'layout'> & Partial<GameRecord>): Setup {
  return { ...record, settings: settingsOf(record.layout), seed: '' };
}

/** A given layout has no first-click protection. */
export function settingsOf(layout: Layout): Settings {
  return settingsWith(layout, { firstClick: 'any' });
}

/** Whom `Game` asks what to do. By the time it asks again, it has carried out the last answer. */
export interface Player {
  /** The height, width and all else for a game. Nothing when the player is done. */
  askSetup(): Promise<Setup | undefined>;
  /** Nothing when the player leaves this game. */
  askAction(): Promise<Action | undefined>;
  /** Told of each action that could be made, with its time. */
  noteMove(move: Timed<Action>): void;
}
