import { Game } from '../../src/game/game.js';
import { centreOf } from '../../src/game/geometry.js';
import { levels, settingsWith } from '../../src/game/settings.js';
import { dealBoard } from '../../src/solver/deal/dealer.js';
import { NumberTour } from '../../src/tui/play/number-tour.js';
import { playNextMove } from '../support/keyboard-player.js';
import { ratio, report, sum, times } from './measure.js';

const GAMES = 100;

function pressesToWin(seed, { diagonals = false, tab = false, quickNumbers = false }) {
  const settings = settingsWith(levels.intermediate, { noGuess: true, quickNumbers });
  const game = Game.from({ settings, seed }, dealBoard);
  const tour = tab ? new NumberTour(game.grid) : undefined;
  let cursor = centreOf(settings);
  let presses = 1;
  game.play({ kind: 'reveal', ...cursor, timeMs: 0 });
  while (!game.isOver) {
    const { cell, actions } = playNextMove(game, cursor, { diagonals, tour });
    cursor = cell;
    presses += actions.length;
  }
  if (game.status !== 'won') throw new Error(`The scripted player lost the board of seed ${seed}.`);
  return presses;
}

export function benchKeys() {
  const mean = (options) => sum(times(GAMES, (game) => pressesToWin(`keys ${game}`, options))) / GAMES;
  const plain = mean({});
  report(
    'Presses on Intermediate, with diagonals / without',
    ratio(mean({ diagonals: true }), plain, 'presses'),
  );
  const everything = mean({ diagonals: true, tab: true, quickNumbers: true });
  report('With Tab and quick numbers too', ratio(everything, plain, 'presses'), 'at most 0.5x');
}
