import { expect, test, vi } from 'vitest';
import { Game } from '../../src/game/game.js';
import { Grid } from '../../src/game/grid.js';
import { defaultSettings, levels } from '../../src/game/settings.js';
import { dealBoard } from '../../src/solver/deal/dealer.js';
import { cell, dealtGame, gameOn, picture, play, smallBoard } from '../support/boards.js';
import { clearsByLogic } from '../support/reference-solver.js';

const noGuess = (size, seed) => ({ settings: { ...defaultSettings, ...size, noGuess: true }, seed });

test.each(['a', 'b', 'c', 'd', 'e'])('a no-guess game with no front end is dealt one (seed %s)', (seed) => {
  const game = play(Game.from(noGuess({ mines: 22 }, seed), dealBoard), 'reveal 5 5');
  expect(clearsByLogic(game.layout, cell(5, 5))).toBe(true);
});

test('a no-guess game never settles for an ordinary board', () => {
  const withoutSolver = Game.from(noGuess(levels.beginner, 'seed'));
  expect(() => play(withoutSolver, 'reveal 5 5')).toThrow('needs a dealer that can solve');
  const impossible = Game.from(noGuess({ height: 2, width: 2, mines: 1 }, 'seed'), dealBoard);
  expect(() => play(impossible, 'reveal 1 1')).toThrow('found no board');
  expect([withoutSolver.layout, impossible.layout]).toEqual([undefined, undefined]);
});

test.each(['checkLocation', 'clearBlanks'])('%s on a fresh game deals as a first reveal does', (method) => {
  const game = dealtGame(levels.expert);
  game[method](7, 14);
  const revealed = play(dealtGame(levels.expert), 'reveal 8 15');
  expect([game.layout, picture(game)]).toEqual([revealed.layout, picture(revealed)]);
  expect(game.status).toBe('playing');
});

test("a new Game is the brief's ten by ten with ten mines", () => {
  const game = new Game();
  expect(game.checkLocation(9, 9)).toBe(false);
  expect(game.layout).toMatchObject({ height: 10, width: 10, mines: 10 });
});

test('randomFillGrid needs no arguments to hide ten mines', () => {
  const grid = new Grid(4, 5);
  grid.randomFillGrid();
  expect(
    grid
      .displayGridData()
      .flat()
      .filter((view) => view === 'mine'),
  ).toHaveLength(10);
});

test.each([
  [0, 6],
  [0, 7],
  [1, -1],
  [4, 0],
  [-1, 0],
  [0.5, 0],
  [0, Number.NaN],
])('row %d, column %d is refused by every method, and nothing opens', (row, col) => {
  const game = gameOn(smallBoard);
  for (const method of ['checkLocation', 'clearBlanks', 'numberOfMines']) {
    expect(() => game[method](row, col)).toThrow(RangeError);
  }
  expect(() => game.play({ kind: 'flag', row, col, timeMs: 0 })).toThrow(RangeError);
  expect(picture(game)).toEqual(Array(4).fill('......'));
});

test('clearBlanks leaves a mine covered', () => {
  const game = gameOn(smallBoard);
  game.clearBlanks(1, 1);
  expect(game.status).toBe('ready');
});

test('checkLocation sets off no mine under a flag, or after the end', () => {
  const flagged = play(gameOn(smallBoard), 'reveal 4 1', 'flag 2 2');
  const won = play(gameOn(['*..', '...', '...']), 'reveal 3 3');
  expect([flagged.checkLocation(1, 1), flagged.status]).toEqual([true, 'playing']);
  expect([won.checkLocation(0, 0), won.status]).toEqual([true, 'won']);
});

test('checkLocation on a mine ends the game, called by itself', () => {
  const game = gameOn(smallBoard);
  expect([game.checkLocation(1, 1), game.status, picture(game)[1]]).toEqual([true, 'lost', '.!.*..']);
});

test('every cell that a reveal or a chord opens goes through checkLocation', () => {
  const game = gameOn(smallBoard);
  const check = vi.spyOn(game, 'checkLocation');
  play(game, 'reveal 4 1', 'flag 2 2', 'chord 3 2');
  expect(check.mock.calls).toEqual([
    [3, 0],
    [1, 0],
    [1, 2],
  ]);
});

test.each([['reveal 2 1'], ['chord 3 2']])("it is checkLocation's answer that loses a game: %s", (move) => {
  const game = play(gameOn(smallBoard), 'reveal 4 1', 'flag 2 2');
  vi.spyOn(game, 'checkLocation').mockReturnValue(true);
  expect(play(game, move).status).toBe('lost');
});

test('a chord sets off each of its mines, and still opens the cells after them', () => {
  const game = play(gameOn(['**.', '...', '...']), 'reveal 2 2', 'flag 3 1', 'flag 3 3', 'chord 2 2');
  expect(picture(game)).toEqual(['!!1', '221', 'X X']);
});
