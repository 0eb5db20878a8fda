import type { Mode, Practice } from '../../formats/contents.js';

/** Where a stored game's board came from. `daily` is a date's first attempt; later ones are `loaded`. */
export const origins = ['dealt', 'seeded', 'loaded', 'retry', 'takeover', 'daily', 'imported'] as const;
export type Origin = (typeof origins)[number];

export interface Kind {
  /** It counts towards records and the win rate, until it is helped. */
  readonly ranked: boolean;
  /** Its first-click rule is the player's choice, and not a stand-in for that of a given board. */
  readonly chosenRules: boolean;
  /** What starting it does to a game in progress. */
  readonly leaves: 'abandon' | 'quit';
  /** It takes up its date's one attempt, once its start is opened. */
  readonly isAttempt: boolean;
  /** Its result stays in history after an undo, and play goes on as another game. */
  readonly keepsResult: boolean;
}

const PRACTICE: Kind = {
  ranked: false,
  chosenRules: true,
  leaves: 'abandon',
  isAttempt: false,
  keepsResult: true,
};

/** All that differs between the kinds of game. */
export const kinds: Readonly<Record<Origin, Kind>> = {
  dealt: { ...PRACTICE, ranked: true },
  seeded: PRACTICE,
  retry: PRACTICE,
  loaded: { ...PRACTICE, chosenRules: false },
  takeover: { ...PRACTICE, chosenRules: false, leaves: 'quit', keepsResult: false },
  daily: { ...PRACTICE, ranked: true, chosenRules: false, isAttempt: true },
  imported: { ...PRACTICE, chosenRules: false },
};

const HELPS = ['hint', 'odds', 'undo'] as const;

/** What happened in a game besides its line of play. */
export type GameEvent = (typeof HELPS)[number] | 'pause' | 'quit' | 'resume' | 'abandon';
export type Events = ReadonlySet<GameEvent>;

export interface GameFacts {
  readonly origin: Origin;
  readonly events: Events;
}

/** The screen, the share line and the statistics all go by this. */
export function isRanked({ origin, events }: GameFacts): boolean {
  return kinds[origin].ranked && !wasHelped(events);
}

/** Nothing for a game that may set a record, here or among the imported ones. */
export function practiceOf({ origin, events, practice }: GameFacts & Mode): Practice | undefined {
  if (origin === 'imported') return practice;
  if (wasHelped(events)) return 'help';
  return kinds[origin].ranked ? undefined : 'known-board';
}

export function wasHelped(events: Events): boolean {
  return HELPS.some((help) => events.has(help));
}
