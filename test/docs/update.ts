// Writes the parts of docs/ that come from the product: the key tables, and pictures of a real game.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Game } from '../../src/game/game.js';
import { cellAt } from '../../src/game/geometry.js';
import { levels, settingsWith } from '../../src/game/settings.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { dealBoard } from '../../src/solver/deal/dealer.js';
import { findHint } from '../../src/solver/explain/hint.js';
import { foldersFor } from '../../src/storage/folders.js';
import { NumberTour } from '../../src/tui/play/number-tour.js';
import { cell, dealtGame, play } from '../support/boards.js';
import { keyFor, playNextMove } from '../support/keyboard-player.js';
import { storeGame } from '../support/lost-games.js';
import { cleanUp, scratchFolder } from '../support/scratch.js';
import { KEYS_PAGE, keysPage } from './keys-page.js';
import { film, photograph } from './terminal-picture.js';

const MS_A_MOVE = 450;
const X_NAMES = { tab: 'Tab', home: 'Home', end: 'End', pageup: 'Prior', pagedown: 'Next' };
const inDocs = (name) => fileURLToPath(new URL(`../../docs/pictures/${name}`, import.meta.url));

/** An Expert game about half done, with its certain mines flagged, whose next move takes a 1-1. */
function halfDoneGame(seed) {
  const game = play(dealtGame(levels.expert, `picture ${seed}`), 'reveal 8 15');
  const move = (kind, { row, col }) => game.play({ kind, row, col, timeMs: game.moves.length * MS_A_MOVE });
  for (
    let hint = findHint(game.position, game.moves[0]);
    hint?.kind === 'safe' && game.grid.openCount < 250;
  ) {
    if (game.grid.openCount > 170 && hint.steps.at(-1)?.technique === '1-1') {
      const { chances } = computeOdds(game.position);
      const mines = [...chances.keys()].filter((index) => chances[index] === 1);
      for (const index of mines) move('flag', cellAt(game.grid, index));
      if (findHint(game.position, game.moves.at(-1)).steps.at(-1).technique === '1-1') return game;
      break;
    }
    move('reveal', hint);
    hint = findHint(game.position, hint);
  }
  return halfDoneGame(seed + 1);
}

/** An Intermediate game with quick numbers that has just been opened, and the keys that win it. */
function keyboardGame() {
  const settings = settingsWith(levels.intermediate, { noGuess: true, quickNumbers: true });
  const [opened, game] = [0, 1].map(() =>
    play(Game.from({ settings, seed: 'film' }, dealBoard), 'reveal 8 8'),
  );
  const tour = new NumberTour(game.grid);
  const keys = ['p'];
  for (let cursor = cell(8, 8); !game.isOver; ) {
    const move = playNextMove(game, cursor, { diagonals: true, tour });
    keys.push(...move.actions.map(keyFor).map((key) => X_NAMES[key] ?? key));
    cursor = move.cell;
  }
  return { ...resuming(opened), keys };
}

function resuming(game) {
  const home = scratchFolder();
  storeGame(foldersFor(home), 'picture', game);
  return { home, args: ['resume'] };
}

writeFileSync(KEYS_PAGE, keysPage());
const game = halfDoneGame(1);
await photograph(inDocs('screenshot.png'), { ...resuming(game), size: '160x38', keys: [...'piia'] });
await photograph(inDocs('odds.png'), { ...resuming(game), size: '80x24', keys: [...'poo'], page: 'light' });
await photograph(inDocs('kitty.png'), {
  home: resuming(game).home,
  args: ['resume', '--theme', 'classic'],
  size: '80x24',
  keys: ['p'],
  program: 'kitty',
});
await film(inDocs('play.gif'), { ...keyboardGame(), size: '80x24' });
await cleanUp();
