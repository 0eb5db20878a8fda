import { Game } from '../../src/game/game.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { findHint } from '../../src/solver/explain/hint.js';

/**
 * Plays from a safe corner as the hints advise, and returns the finished game. Safe cells are opened all
 * at once, since their order cannot change the outcome; every guess is the hint's own.
 */
export function followHints(size, seed, solver = { computeOdds, findHint }) {
  const game = Game.from({ settings: { ...size, firstClick: 'safe', noGuess: false }, seed });
  const reveal = ({ row, col }) => game.play({ kind: 'reveal', row, col, timeMs: 0 });
  reveal({ row: 0, col: 0 });
  while (!game.isOver) {
    const { position } = game;
    const { chances } = solver.computeOdds(position);
    if (!chances.includes(0)) reveal(solver.findHint(position, { row: 0, col: 0 }));
    for (let index = chances.indexOf(0); index >= 0; index = chances.indexOf(0, index + 1)) {
      const cell = { row: Math.floor(index / size.width), col: index % size.width };
      if (game.grid.canOpen(cell.row, cell.col)) reveal(cell);
    }
  }
  return game;
}
