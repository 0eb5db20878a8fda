import { expect, test } from 'vitest';
import { seededRandom } from '../../src/game/random.js';
import { FittingLayouts } from '../../src/solver/count/draw.js';
import { Knowledge } from '../../src/solver/deduce/knowledge.js';
import { latticePosition, positionFrom } from '../support/boards.js';
import { expectEvenDraws } from '../support/evenness.js';
import { mineListsOf } from '../support/reference-solver.js';
import { smallGames } from '../support/small-games.js';
import { rounds } from '../support/soak.js';

const fitting = (position, steps = 100_000) => FittingLayouts.of(Knowledge.of(position), { steps });

function expectEven(position, each) {
  const all = mineListsOf(position);
  const layouts = fitting(position);
  const random = seededRandom('draws');
  expect(Math.exp(layouts.logWays)).toBeCloseTo(all.length, 6);
  expectEvenDraws(all, each, () => layouts.draw(random));
}

test.each([
  ['one part that holds one or two mines, and untouched cells', ['1.1...', '......'], 3],
  ['two such parts, which share the total', ['1.1..1.1', '........'], 3],
  ['two such parts and untouched cells', ['1.1...1.1', '.........'], 4],
  ['three parts that hold one or two each', ['.1.1...1.1...1.1.'], 5],
  ['a part that holds two to four mines', ['.....', '.2.2.', '.....', '.....'], 4],
  ['no part at all', ['....', '....'], 3],
])('every layout is equally likely with %s', (_, rows, mines) => {
  expectEven(positionFrom(rows, mines), rounds(40, 400));
});

test('every layout is equally likely in positions from seeded games', () => {
  const sizes = [
    { height: 4, width: 5, mines: 5 },
    { height: 3, width: 9, mines: 7 },
  ];
  const games = [...smallGames({ seed: 'draw', count: rounds(30, 500), sizes, mostCovered: 15 })];
  expect(games.length).toBeGreaterThan(20);
  for (const { game } of games) expectEven(game.position, 30);
});

test('it says when no layout fits, and when they are too hard to count', () => {
  expect(fitting(positionFrom(['1.1', '...'], 3))).toBe('none');
  expect(fitting(latticePosition(41).position)).toBe('too-hard');
});
