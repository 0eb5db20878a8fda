import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { dealtGame } from '../support/boards.js';

/** A won game by a player who opens proved cells one by one, and whose forced guesses all come off. */
export function luckyGame(size, seed) {
  const game = dealtGame(size, seed);
  const reveal = (index) => {
    const { row, col } = cellAt(size, index);
    if (game.grid.canOpen(row, col))
      game.play({ kind: 'reveal', row, col, timeMs: game.status === 'ready' ? 0 : game.timeMs + 400 });
  };
  reveal(0);
  while (!game.isOver) {
    const { chances } = computeOdds(game.position);
    const covered = [...chances.keys()].filter((index) => chances[index] >= 0 && !game.layout.mineAt[index]);
    const safe = covered.filter((index) => chances[index] === 0);
    const guess = covered.reduce((best, index) => (chances[index] < chances[best] ? index : best));
    for (const index of safe.length > 0 ? safe : [guess]) reveal(index);
  }
  return game;
}
