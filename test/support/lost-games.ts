import { mkdirSync, writeFileSync } from 'node:fs';
import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { eventLine, headerLine, layoutLine } from '../../src/storage/games/game-file.js';
import { gamePath } from '../../src/storage/games/names.js';
import { dealtGame, gameOn, play, smallBoard } from './boards.js';

/** Beside the 7 at row 2, column 2 the risk is 87.5%, and elsewhere 9.1%. */
export const besideASeven = [
  '***.....',
  '*.*.....',
  '**......',
  '.....*..',
  '.*......',
  '......*.',
  '...*....',
  '.......*',
];

/** One for each cause. The misread is of the 1-1-2-2 in `smallBoard`, and the needed guess a 50/50. */
export const lostBy = {
  'misread-pattern': () => play(gameOn(smallBoard), 'reveal 4 1', 'reveal 2 2'),
  'needless-guess': () => play(gameOn(['*.....', '......', ...smallBoard]), 'reveal 6 1', 'reveal 1 1'),
  'poor-guess': () => play(gameOn(besideASeven), 'reveal 2 2', 'reveal 1 1'),
  'needed-guess': () => play(gameOn(['*...', '....']), 'reveal 1 4', 'reveal 1 1'),
};

/** By a player who mostly opens a safe cell, but now and then any covered one. */
export function carelessGame(size, seed) {
  const game = dealtGame(size, seed);
  const random = seededRandom(seed);
  for (play(game, 'reveal 3 3'); !game.isOver; ) {
    const { chances } = computeOdds(game.position);
    const covered = [...chances.keys()].filter((index) => chances[index] >= 0);
    const safe = covered.filter((index) => chances[index] === 0);
    const choices = safe.length > 0 && random(8) > 0 ? safe : covered;
    const { row, col } = cellAt(size, choices[random(choices.length)]);
    play(game, `reveal ${row + 1} ${col + 1}`);
  }
  return game;
}

export function gameFileText({ settings, layout, moves }, origin = 'dealt', seed = '') {
  const header = headerLine({ startedAt: '2026-03-14T09:15:02.307Z', settings, origin, seed });
  return header + layoutLine(layout) + moves.map(eventLine).join('');
}

export function storeGame(folders, id, game) {
  const folder = game.isOver ? folders.finished : folders.unfinished;
  mkdirSync(folder, { recursive: true });
  // Files that hold the same would be one game.
  writeFileSync(gamePath(folder, id), gameFileText(game, 'dealt', id));
}
