import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { dealtGame, play } from './boards.js';
import { coveredCells } from './reference-solver.js';

/** The positions with no safe cell that seeded games reach, for a player whose guesses are all lucky. */
export function* stuckPositions(size, games) {
  for (let index = 0; index < games; index++) {
    const game = play(dealtGame({ ...size, firstClick: 'safe' }, `stuck ${index}`), 'reveal 1 1');
    while (!game.isOver) {
      const { position, layout } = game;
      const { chances } = computeOdds(position);
      const covered = coveredCells(position);
      const safe = covered.filter((cell) => chances[cell] === 0);
      if (safe.length === 0) {
        yield position;
        safe.push(covered.find((cell) => !layout.mineAt[cell]));
      }
      for (const cell of safe) game.play({ kind: 'reveal', ...cellAt(position, cell), timeMs: 0 });
    }
  }
}
