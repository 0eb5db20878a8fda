import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { setupOf } from '../../src/game/player.js';
import { clicksOf } from '../../src/game/quick-numbers.js';
import { cell, layoutFrom, picture, play } from '../support/boards.js';

/** Opening the top right corner leaves a 1 at row 2, column 2 that touches one covered cell. */
const BOARD = ['.....', '.....', '*....', '.....', '*..*.'];

function opened(quickNumbers = true) {
  const setup = setupOf({ layout: layoutFrom(BOARD) });
  return play(Game.from({ ...setup, settings: { ...setup.settings, quickNumbers } }), 'reveal 1 5');
}

function openNumber(game, row, col) {
  const made = [];
  for (const click of clicksOf(game, { kind: 'chord', ...cell(row, col) })) {
    game.play({ ...click, timeMs: 0 });
    made.push(`${click.kind} ${click.row + 1} ${click.col + 1}`);
  }
  return made;
}

const OPENED = ['     ', '11   ', '.1   ', '.2111', '.....'];

test('a number whose covered neighbours are all mines flags them, and chords what that completes', () => {
  const game = opened();
  expect(picture(game)).toEqual(OPENED);
  expect(openNumber(game, 2, 2)).toEqual(['flag 3 1', 'chord 3 2']);
  expect(picture(game)).toEqual(['     ', '11   ', 'F1   ', '22111', '.....']);
});

test('it is undone as one move, and the move after it as another', () => {
  const game = opened();
  openNumber(game, 2, 2);
  const afterwards = picture(game);
  expect(picture(play(game, 'flag 5 1', 'undo'))).toEqual(afterwards);
  expect(picture(play(game, 'undo'))).toEqual(OPENED);
});

test('any other number is chorded as ever, and so is every number with the rule off', () => {
  expect(openNumber(opened(), 4, 4)).toEqual(['chord 4 4']);
  expect(openNumber(play(opened(), 'flag 3 1'), 3, 2)).toEqual(['chord 3 2']);
  expect(openNumber(opened(false), 2, 2)).toEqual(['chord 2 2']);
});

test('a question mark becomes a flag', () => {
  const game = play(opened(), 'flag 3 1', 'question 3 1');
  openNumber(game, 2, 2);
  expect(picture(game)[2]).toBe('F1   ');
});

test('a wrong flag of the player loses the chord that it completes, and nothing is played after that', () => {
  const game = play(opened(), 'flag 5 2');
  expect(openNumber(game, 2, 2).at(-1)).toBe('chord 4 2');
  expect(game.status).toBe('lost');
});
