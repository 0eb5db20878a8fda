import type { Game } from './game.js';
import type { Cell } from './geometry.js';
import type { Layout } from './layout.js';
import type { Action, Timed } from './moves.js';
import type { Settings } from './settings.js';

/** All that a game starts from. A new game needs only its settings and a seed. */
export interface Setup {
  readonly settings: Settings;
  /** Decides the mines, unless `layout` does. */
  readonly seed: string;
  readonly layout?: Layout;
  /** Moves already made, and the clock after them. */
  readonly moves?: readonly Timed<Action>[];
  readonly timeMs?: number;
}

/** `leave` ends the game loop; `askSetup` then decides what follows. */
export type Command = Action | { readonly kind: 'leave' };

export interface DealRequest {
  readonly settings: Settings;
  readonly seed: string;
  readonly first: Cell;
}

/** What `Game` needs from a way of playing it. */
export interface FrontEnd {
  /** Resolves to nothing when the player is done. */
  askSetup(): Promise<Setup | undefined>;
  show(game: Game): void;
  nextCommand(game: Game): Promise<Command>;
  /** Resolves to nothing if no board was found or the player gave up waiting. */
  dealNoGuess(request: DealRequest): Promise<Layout | undefined>;
}
