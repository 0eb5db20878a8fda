import { cellAt } from '../../src/game/geometry.js';
import { foldersFor } from '../../src/storage/folders.js';
import { cell, layoutFrom, smallBoard } from './boards.js';
import { fileText, LAYOUT, store } from './game-files.js';
import { launch } from './player.js';
import { scratchFolder } from './scratch.js';

export const MINE = cell(2, 2);

/** A home folder with one unfinished ranked game on the small board, whose id is `game`. */
export function homeWithRankedGame() {
  const home = scratchFolder();
  store(foldersFor(home).unfinished, 'game', fileText([LAYOUT, { t: 0, do: 'reveal', row: 4, col: 1 }]));
  return home;
}

function safeCells() {
  const layout = layoutFrom(smallBoard);
  return [...layout.mineAt.keys()].filter((index) => !layout.mineAt[index]).map((at) => cellAt(layout, at));
}

const fullScreen = {
  async resume(home, options) {
    const player = await launch({ args: ['resume'], home, cols: 200, ...options });
    player.press('p');
    await player.reads('f flag');
    return player;
  },
  open: (player, place) => player.click(place),
  quit: (player) => player.quit(),
};

const plain = {
  resume: (home, options) => launch({ args: ['resume', '--plain'], home, cols: 200, rows: 200, ...options }),
  open: (player, { row, col }) => player.type(`${row + 1} ${col + 1}\r`),
  quit(player) {
    if (!player.exit) player.type('quit\r');
    return player.exits();
  },
};

function withEndings(frontEnd) {
  return {
    ...frontEnd,
    async win(player) {
      for (const place of safeCells()) frontEnd.open(player, place);
      await player.reads(/You Win!.*(record|Cannot save)/);
    },
    async lose(player) {
      frontEnd.open(player, MINE);
      await player.reads(/Game ?Over/);
    },
  };
}

/** The same steps on the small board through either front end, for `describe.each`. */
export const frontEnds = [
  ['the full screen', withEndings(fullScreen)],
  ['plain mode', withEndings(plain)],
];
