import { Game } from '../../src/game/game.js';
import { resultOf } from '../../src/game/metrics.js';

/** What a game's RAWVF must give. It has no question marks, so only right clicks that move a flag stay useful. */
export function resultOnceExported(record) {
  const result = resultOf(Game.replay(record));
  const game = Game.replay({ layout: record.layout });
  const flagClicks = record.moves.filter((move) => {
    const flags = game.grid.flagCount;
    game.play(move);
    return game.grid.flagCount !== flags;
  });
  return { ...result, usefulClicks: { ...result.usefulClicks, right: flagClicks.length } };
}
