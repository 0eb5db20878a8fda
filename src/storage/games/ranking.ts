/** Where a stored game's board came from. `daily` is a date's first attempt; later ones are `loaded`. */
export const origins = ['dealt', 'seeded', 'loaded', 'retry', 'takeover', 'daily'] as const;
export type Origin = (typeof origins)[number];

export interface Kind {
  /** It counts towards records and the win rate, until it is helped. */
  readonly ranked: boolean;
  readonly stored: boolean;
  /** When a hint, the odds or an undo is given. Asking twice keeps one slip from costing a record. */
  readonly help: 'at-once' | 'when-asked-twice';
  /** Its first-click rule is the player's choice, and not a stand-in for that of a given board. */
  readonly chosenRules: boolean;
  /** What starting it does to a game in progress. */
  readonly leaves: 'abandon' | 'quit';
}

const PRACTICE: Kind = { ranked: false, stored: true, help: 'at-once', chosenRules: true, leaves: 'abandon' };

/** All that differs between the kinds of game. `piped` is any game that is not played at a terminal. */
export const kinds: Readonly<Record<Origin | 'piped', Kind>> = {
  dealt: { ...PRACTICE, ranked: true, help: 'when-asked-twice' },
  seeded: PRACTICE,
  retry: PRACTICE,
  loaded: { ...PRACTICE, chosenRules: false },
  takeover: { ...PRACTICE, chosenRules: false, leaves: 'quit' },
  daily: { ...PRACTICE, ranked: true, help: 'when-asked-twice', chosenRules: false },
  piped: { ...PRACTICE, stored: false },
};

/**
 * Why a game is practice although its file does not say so yet: it was `helped` from outside, the file is
 * `behind` what its player saw, or the game was `copied`. Whoever writes to the file next stores it as a hint.
 */
export type Forfeit = 'helped' | 'behind' | 'copied';
