import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { findHint } from '../../src/solver/explain/hint.js';
import { dealtGame } from './boards.js';

/**
 * Each position of a game that follows the hints, with its hint. A guess that would lose is swapped for
 * a safe cell, so that the endings come up too.
 */
export function* hintedPositions(size, seed, { flagsMines = false } = {}) {
  const game = dealtGame(size, seed);
  let near = { row: Math.min(3, size.height - 1), col: Math.min(3, size.width - 1) };
  for (game.play({ kind: 'reveal', ...near, timeMs: 0 }); !game.isOver; ) {
    const position = flagsMines ? withProvableMinesFlagged(game.position) : game.position;
    const hint = findHint(position, near);
    yield { position, near, hint };
    near = survivable(game, hint);
    game.play({ kind: 'reveal', ...near, timeMs: 0 });
  }
}

export function withProvableMinesFlagged(position) {
  const { chances } = computeOdds(position);
  return { ...position, flags: [...chances.keys()].filter((index) => chances[index] === 1) };
}

function survivable({ position, layout }, { row, col }) {
  if (!layout.mineAt[row * position.width + col]) return { row, col };
  return cellAt(
    position,
    position.numbers.findIndex((number, index) => number < 0 && !layout.mineAt[index]),
  );
}
