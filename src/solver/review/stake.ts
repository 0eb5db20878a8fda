import type { Game } from '../../game/game.js';
import { type Cell, neighboursOf } from '../../game/geometry.js';
import type { CellAction } from '../../game/moves.js';

/** What a move rests on. */
export interface Stake {
  /** The cells that it would open directly. */
  readonly targets: readonly Cell[];
  /** The flags that it trusts, if it is a chord. */
  readonly flags: readonly Cell[];
}

export function stakeOf(game: Game, move: CellAction): Stake {
  const { grid } = game;
  const around = move.kind === 'chord' ? neighboursOf(grid, move) : [];
  return { targets: game.targetsOf(move), flags: around.filter((cell) => grid.viewOf(cell) === 'flag') };
}
