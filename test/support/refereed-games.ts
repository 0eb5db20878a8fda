import { Game } from '../../src/game/game.js';
import { defaultSettings } from '../../src/game/settings.js';
import { redrawFor } from '../../src/solver/luck/referee.js';
import { redrawRequest } from '../../src/solver/luck/request.js';
import { layoutFrom } from './boards.js';

/** Does in this thread what a session has its worker do. */
export function redrawNow(game, move, seed = 'seed') {
  const request = redrawRequest(game, move, seed);
  return request && redrawFor(request);
}

export function refereedGame(settings, seed, redrawer = (game, move) => redrawNow(game, move, seed)) {
  return Game.from({ settings: { ...defaultSettings, ...settings }, seed }, undefined, redrawer);
}

export function refereedGameOn(rows, guesses) {
  const layout = layoutFrom(rows);
  const { height, width, mines } = layout;
  const settings = { height, width, mines, firstClick: 'any', noGuess: false, guesses };
  return Game.from({ settings, seed: '', layout }, undefined, redrawNow);
}

/**
 * Opening the top right corner leaves no safe cell, and the mine of the 50/50 in the top left corner:
 *
 *     .1
 *     .1
 */
export const fiftyFifty = ['*...', '....'];
