import { Game } from '../../src/game/game.js';
import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { Knowledge } from '../../src/solver/deduce/knowledge.js';
import { eventLine, headerLine, layoutLine } from '../../src/storage/games/game-file.js';
import { dealtGame, latticePosition } from './boards.js';

/** Opens the cell if it is safe and still covered. */
function reveal(game, { row, col }) {
  if (!game.grid.canOpen(row, col) || game.grid.hasMine(row, col)) return false;
  // The longest waits come last, where looking into them costs the most.
  const timeMs = game.status === 'ready' ? 0 : game.timeMs + 200 + (game.grid.openCount >> 8);
  return game.play({ kind: 'reveal', row, col, timeMs });
}

/** Every second cell of every second row, with 40% mines elsewhere. */
export function latticeGame(side) {
  const { layout, position } = latticePosition(side, 40);
  const game = Game.replay({ layout });
  for (const [index, number] of position.numbers.entries()) {
    if (number >= 0) reveal(game, cellAt(layout, index));
  }
  return game;
}

export function scatteredGame(size, guesses) {
  const game = dealtGame(size, 'long');
  const random = seededRandom('scattered');
  for (let made = 0; made < guesses; ) {
    if (reveal(game, cellAt(game.grid, random(size.height * size.width)))) made++;
  }
  return game;
}

/** Won by a player who knows the mines, and opens the rest in reading order. */
export function gameWonRowByRow(size) {
  const game = dealtGame(size, 'long');
  for (let index = 0; !game.isOver; index++) reveal(game, cellAt(game.grid, index));
  return game;
}

/** Won by single numbers and pairs, with a lucky guess wherever they run out. */
export function gameWonByLogic(size) {
  const game = dealtGame(size, 'long');
  const { grid } = game;
  const knowledge = Knowledge.untouched(game.settings);
  let seen = 0;
  let guess = 0;
  while (!game.isOver) {
    knowledge.deduce();
    const safe = knowledge.nextSafeCell();
    reveal(game, safe === undefined ? cellAt(grid, guess++) : knowledge.board.cellOf(safe));
    for (; seen < grid.openCount; seen++) {
      const { row, col } = grid.nthOpened(seen);
      knowledge.open(knowledge.board.at(row, col), grid.viewOf({ row, col }));
    }
  }
  return game;
}

export function gameFile({ settings, layout, moves }) {
  const header = headerLine({ startedAt: new Date(0).toISOString(), settings, origin: 'loaded', seed: '' });
  return header + layoutLine(layout) + moves.map(eventLine).join('');
}
