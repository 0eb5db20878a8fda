import { describe, expect, test } from 'vitest';
import { pick } from '../../src/game/display.js';
import { Game } from '../../src/game/game.js';
import { cell, dealtGame, gameOn, picture, play, smallBoard } from '../support/boards.js';

const opened = (...moves) => play(gameOn(smallBoard), 'reveal 4 1', ...moves);

test('numberOfMines leaves out the cell itself', () => {
  const game = gameOn(['**.', '...']);
  expect([game.numberOfMines(0, 0), game.numberOfMines(1, 0)]).toEqual([1, 2]);
});

test('revealing a flag deals nothing, so the first real reveal is still safe', () => {
  const game = play(dealtGame({ height: 4, width: 4, mines: 15 }), 'flag 1 1', 'reveal 1 1');
  expect(game.layout).toBeUndefined();
  expect(play(game, 'reveal 4 4').status).toBe('won');
});

test('picking a cell chords on a number only', () => {
  const { grid } = opened();
  const kinds = [cell(3, 1), cell(4, 1), cell(1, 1)].map((target) => pick(grid, target).kind);
  expect(kinds).toEqual(['chord', 'reveal', 'reveal']);
});

test('a question mark is no flag, to a chord, the counter or the solver', () => {
  const game = opened('flag 2 2', 'question 2 2', 'chord 3 2');
  expect([game.status, game.grid.openCount, game.minesLeft]).toEqual(['playing', 8, 3]);
  expect(game.position.flags).toEqual([]);
});

test('a window shows the cells under it', () => {
  const { grid } = opened();
  const window = { top: 2, left: 3, height: 2, width: 2 };
  expect(grid.displayGrid(window)).toEqual([
    [2, 'covered'],
    [1, 'covered'],
  ]);
  expect(grid.displayGridData(window)[1]).toEqual([1, 'mine']);
});

test('a position stays as it was when taken', () => {
  const game = opened();
  const before = game.position;
  play(game, 'reveal 1 1');
  expect([before.numbers[0], game.position.numbers[0]]).toEqual([-1, 1]);
});

describe('undo', () => {
  test('is refused while no move has changed the board', () => {
    const game = play(gameOn(smallBoard), 'chord 1 1', 'idle');
    expect(game.canUndo).toBe(false);
    expect(game.play({ kind: 'undo', timeMs: 0 })).toBe(false);
  });

  test('puts back a flag that was taken away', () => {
    const game = opened('flag 2 2', 'flag 2 2', 'undo');
    expect([picture(game)[1], game.minesLeft]).toEqual(['.F....', 2]);
  });

  test('of the first reveal sets the clock back to 0', () => {
    const game = opened('undo');
    expect([game.status, game.timeMs, game.clockIsRunning]).toEqual(['ready', 0, false]);
  });
});

test("a record's clock may run past its last move, but not past the end of the game", () => {
  const timeOf = (game) => Game.replay({ ...game.record, timeMs: 9000 }).timeMs;
  expect([timeOf(opened('reveal 2 1')), timeOf(opened('reveal 2 2'))]).toEqual([9000, 1000]);
});
