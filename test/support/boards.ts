import { readTextBoards } from '../../src/formats/text-board.js';
import { displayBoard } from '../../src/game/display.js';
import { Game } from '../../src/game/game.js';
import { neighbourCounts } from '../../src/game/layout.js';
import { seededRandom } from '../../src/game/random.js';
import { defaultSettings } from '../../src/game/settings.js';
import { asciiCell } from '../../src/wording/board-table.js';

/** Rows and columns count from 1 here, as a player sees them. */
export const cell = (row, col) => ({ row: row - 1, col: col - 1 });

/**
 * Opening the bottom-left corner gives this, and logic decides the rest:
 *
 *     ......
 *     ......
 *     1122..
 *        1..
 */
export const smallBoard = ['......', '.*.*..', '......', '....*.'];

export const layoutFrom = (rows) => readTextBoards(rows.join('\n'))[0].layout;
export const gameOn = (rows) => Game.replay({ layout: layoutFrom(rows) });
export const picture = (game) => displayBoard(game).map((row) => row.map(asciiCell).join(''));

export function dealtGame(settings, seed = 'seed') {
  return Game.from({ settings: { ...defaultSettings, ...settings }, seed });
}

/** Plays moves such as `reveal 4 1`, a second apart. */
export function play(game, ...moves) {
  for (const move of moves) {
    const [kind, row, col] = move.split(' ');
    const timeMs = game.status === 'ready' ? 0 : game.timeMs + 1000;
    game.play({ kind, ...(row && cell(Number(row), Number(col))), timeMs });
  }
  return game;
}

/** `.` is covered and `F` flagged. */
export function positionFrom(rows, mines) {
  const characters = [...rows.join('')];
  return {
    height: rows.length,
    width: rows[0].length,
    mines,
    numbers: Int8Array.from(characters, (character) => (/\d/.test(character) ? Number(character) : -1)),
    flags: characters.flatMap((character, index) => (character === 'F' ? [index] : [])),
  };
}

/** Every second cell of every second row open: far too tangled to count. */
export function latticePosition(side, percentMines = 25) {
  const random = seededRandom('lattice');
  const isOpen = (index) => Math.floor(index / side) % 2 === 1 && (index % side) % 2 === 1;
  const mineAt = Uint8Array.from({ length: side * side }, (_, index) =>
    !isOpen(index) && random(100) < percentMines ? 1 : 0,
  );
  const layout = { height: side, width: side, mines: mineAt.reduce((sum, mine) => sum + mine, 0), mineAt };
  const numbers = Int8Array.from(neighbourCounts(layout), (count, index) => (isOpen(index) ? count : -1));
  return { layout, position: { height: side, width: side, mines: layout.mines, numbers, flags: [] } };
}
