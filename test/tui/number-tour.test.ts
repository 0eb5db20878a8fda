import { expect, test } from 'vitest';
import { NumberTour } from '../../src/tui/play/number-tour.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';

const opened = (board = smallBoard) => play(gameOn(board), 'reveal 4 1');

function stops(tour, from, count) {
  const cells = [from];
  while (cells.length <= count) cells.push(tour.next(cells.at(-1)));
  return cells.slice(1).map(({ row, col }) => `${row + 1},${col + 1}`);
}

test('it goes to the nearest each time, visits every number once, and then starts again', () => {
  expect(stops(new NumberTour(opened().grid), cell(4, 5), 6)).toEqual([
    '4,4',
    '3,4',
    '3,3',
    '3,2',
    '3,1',
    '3,2',
  ]);
});

test('it is the same wherever the mines are', () => {
  const other = ['**....', '.*.*..', '....*.', '......'];
  expect(stops(new NumberTour(opened(other).grid), cell(1, 1), 5)).toEqual(
    stops(new NumberTour(opened().grid), cell(1, 1), 5),
  );
});

test('a number is worth another visit once something around it has changed', () => {
  const game = opened();
  const tour = new NumberTour(game.grid);
  expect(stops(tour, cell(3, 1), 2)).toEqual(['3,2', '3,3']);
  play(game, 'flag 2 2');
  expect(tour.next(cell(3, 3))).toEqual(cell(3, 2));
});

test('going back passes over what has been finished, and ends where the tour began', () => {
  const game = opened();
  const tour = new NumberTour(game.grid);
  stops(tour, cell(3, 3), 2);
  play(game, 'flag 2 2', 'chord 3 2');
  expect([tour.previous(cell(3, 1)), tour.previous(cell(3, 3))]).toEqual([cell(3, 3), undefined]);
});

test('with no number there is nowhere to go', () => {
  expect(new NumberTour(gameOn(smallBoard).grid).next(cell(1, 1))).toBeUndefined();
});
