import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { defaultSettings, levels } from '../../src/game/settings.js';
import { dealBoard } from '../../src/solver/deal/dealer.js';
import { cell, play } from '../support/boards.js';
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
