import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { dealtGame } from './boards.js';

/** Seeded games, opened at random until at most `mostCovered` cells are left. None is over. */
export function* smallGames({ seed, count, sizes, mostCovered }) {
  const random = seededRandom(seed);
  for (let round = 0; round < count; round++) {
    const size = sizes[round % sizes.length];
    const game = dealtGame({ ...size, firstClick: 'safe' }, `${seed} ${round}`);
    const cells = size.height * size.width;
    while (!game.isOver && (game.status === 'ready' || cells - game.grid.openCount > mostCovered)) {
      const { row, col } = cellAt(size, random(cells));
      if (!game.grid.hasMine(row, col)) game.play({ kind: 'reveal', row, col, timeMs: 0 });
    }
    if (!game.isOver) yield { game, random };
  }
}
