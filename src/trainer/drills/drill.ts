import type { Cell } from '../../game/geometry.js';
import type { Setup } from '../../game/player.js';
import type { ProvedCell } from '../../solver/explain/hint.js';
import type { Technique } from '../../solver/explain/techniques.js';

/** A position with something to prove. It is plain data, so it can cross a thread. */
export interface Drill {
  /** `Game.from` turns this into the position, with the given mines as flags. */
  readonly setup: Setup;
  readonly technique: Technique;
  /** Every provable cell that is neither open nor given. */
  readonly safeCells: readonly Cell[];
  readonly mineCells: readonly Cell[];
  /** An open cell at the pattern, or where the mistake was made. It is never an answer. */
  readonly focus: Cell;
  /** One answer, proved by the technique. */
  readonly solution: ProvedCell<'safe' | 'mine'>;
  /** The id or the file of the game that it comes from. */
  readonly source: string | null;
  readonly mistake?: Mistake;
}

/** What went wrong at a drill's position when it came up in play. */
export interface Mistake {
  readonly kind: 'blunder' | 'guess' | 'hesitation';
  readonly wasFatal: boolean;
  /** For a guess, the riskiest cell that it opened. */
  readonly guessed?: Cell;
  /** How long the player thought before the move. */
  readonly waitMs: number;
  /** The key is the same for the same point on the same layout, in whichever game or file. */
  readonly key: string;
}
