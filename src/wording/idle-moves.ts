import { cellsToSettle, isNumber } from '../game/display.js';
import type { Game } from '../game/game.js';
import { neighboursOf } from '../game/geometry.js';
import { isMark } from '../game/grid.js';
import type { CellAction } from '../game/moves.js';
import { quickFlagsOf } from '../game/quick-numbers.js';
import { plural } from './grammar.js';

/** Why picking a cell would change nothing, with what a number still needs. Nothing if the move has an effect. */
export function whyNothingOpens(game: Game, action: CellAction): string | undefined {
  const { grid } = game;
  const view = grid.viewOf(action);
  if (action.kind === 'reveal' && view === 'flag') return 'That cell is flagged. Remove the flag to open it.';
  if (isMark(view) || game.targetsOf(action).length > 0 || quickFlagsOf(game, action).length > 0)
    return undefined;
  if (action.kind !== 'chord' || !isNumber(view) || cellsToSettle(grid, action) === 0)
    return 'That cell is already open.';
  const flags = neighboursOf(grid, action).filter((cell) => grid.viewOf(cell) === 'flag').length;
  return flags < view
    ? `That ${view} needs ${plural(view - flags, flags > 0 ? 'more flag' : 'flag')} beside it. Then it opens the rest.`
    : `That ${view} has ${flags} flags beside it, so ${plural(flags - view, 'flag')} must go.`;
}
