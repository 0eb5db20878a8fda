import type { Game } from '../../game/game.js';
import { type Cell, windowAround } from '../../game/geometry.js';
import type { Grid } from '../../game/grid.js';
import type { Layout } from '../../game/layout.js';
import type { CellAction } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { Knowledge, SAFE } from '../deduce/knowledge.js';
import { type Stake, stakeOf } from '../review/stake.js';

const NEARBY = { height: 15, width: 15 };

/** A move after the first, about to be made under forgiving or strict guesses. */
export interface RedrawRequest {
  readonly isStrict: boolean;
  readonly position: Position;
  readonly layout: Layout;
  readonly stake: Stake;
  readonly seed: string;
}

/** Returns nothing for a move that needs no judging. The same seed and play give the same redraws. */
export function redrawRequest(game: Game, move: CellAction, seed: string): RedrawRequest | undefined {
  const { grid } = game;
  const stake = stakeOf(game, move);
  if (arePlainlySafe(grid, stake.targets)) return undefined;
  return {
    isStrict: game.settings.guesses === 'strict',
    position: game.position,
    layout: grid.layout,
    stake,
    seed: `${seed} ${grid.openCount} ${move.row} ${move.col}`,
  };
}

/**
 * Whether single numbers and pairs near the first of these cells prove them all safe, as they do for most moves.
 * It costs the same on any board.
 */
export function arePlainlySafe(grid: Grid, cells: readonly Cell[]): boolean {
  const { top, left, height, width } = windowAround(grid, cells[0], NEARBY);
  // A number on the window's rim may count cells outside it, so the rim is taken for covered.
  const isOnRim = (row: number, col: number): boolean =>
    (row === 0 && top > 0) ||
    (col === 0 && left > 0) ||
    (row === height - 1 && top + height < grid.height) ||
    (col === width - 1 && left + width < grid.width);

  // Those two rules make no use of the mine total.
  const knowledge = Knowledge.untouched({ height, width, mines: 0 });
  for (const [row, views] of grid.displayGrid({ top, left, height, width }).entries()) {
    for (const [col, view] of views.entries()) {
      if (typeof view === 'number' && !isOnRim(row, col)) knowledge.open(knowledge.board.at(row, col), view);
    }
  }
  knowledge.deduce();
  return cells.every(({ row, col }) => knowledge.state[knowledge.board.at(row - top, col - left)] === SAFE);
}
