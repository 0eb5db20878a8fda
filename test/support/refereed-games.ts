import { Game } from '../../src/game/game.js';
import { settingsOf } from '../../src/game/player.js';
import { defaultSettings } from '../../src/game/settings.js';
import { redrawFor } from '../../src/solver/luck/referee.js';
import { redrawRequest } from '../../src/solver/luck/request.js';
import { layoutFrom } from './boards.js';

/** Does in this thread what a session has its worker do. */
export function redrawNow(game, move, seed = 'seed') {
  const request = redrawRequest(game, move, seed);
  return request && redrawFor(request);
}

/** Gives each move the layout that the guess rule calls for, as a session does. */
function refereed(game, redrawer) {
  const play = game.play.bind(game);
  game.play = (move) => play(game.mayRedrawFor(move) ? { ...move, layout: redrawer(game, move) } : move);
  return game;
}

export function refereedGame(settings, seed, redrawer = (game, move) => redrawNow(game, move, seed)) {
  return refereed(Game.from({ settings: { ...defaultSettings, ...settings }, seed }), redrawer);
}

export function refereedGameOn(rows, guesses, redrawer = redrawNow) {
  const layout = layoutFrom(rows);
  return refereed(Game.from({ settings: { ...settingsOf(layout), guesses }, seed: '', layout }), redrawer);
}

/**
 * Opening the top right corner leaves no safe cell, and the mine of the 50/50 in the top left corner:
 *
 *     .1
 *     .1
 */
export const fiftyFifty = ['*...', '....'];
