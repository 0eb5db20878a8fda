import { describe, expect, test } from 'vitest';
import { levels } from '../../src/game/settings.js';
import { computeOdds, solveRealPosition } from '../../src/solver/count/odds.js';
import { bestGuess } from '../../src/solver/guess/guess.js';
import { positionFrom } from '../support/boards.js';
import { layoutsOf, outcomes, survivors, winsAfter } from '../support/reference-guesser.js';
import { coveredCells } from '../support/reference-solver.js';
import { rounds } from '../support/soak.js';
import { stuckPositions } from '../support/stuck-positions.js';

function guessFor(position) {
  const solved = solveRealPosition(position);
  return solved.knowledge.board.cellIndexOf(bestGuess(solved).cell);
}

test('in an ending, no guess wins more of the layouts that fit', () => {
  let endingsWhereSafestLoses = 0;
  for (const position of stuckPositions({ height: 4, width: 4, mines: 5 }, rounds(50, 300))) {
    const covered = coveredCells(position);
    if (covered.length > 9) continue;
    const layouts = layoutsOf(position);
    const wins = new Map(covered.map((cell) => [cell, winsAfter(layouts, cell, covered)]));
    const mostWins = Math.max(...wins.values());
    expect(wins.get(guessFor(position)), position.numbers.join()).toBe(mostWins);

    const [safest] = covered.toSorted((a, b) => survivors(layouts, b) - survivors(layouts, a));
    if (wins.get(safest) < mostWins) endingsWhereSafestLoses++;
  }
  expect(endingsWhereSafestLoses).toBeGreaterThan(rounds(1, 10));
});

describe('with too many layouts to play them all out', () => {
  test('the guess is nearly as safe as the safest cell', () => {
    const positions = [...stuckPositions(levels.expert, rounds(2, 8))].filter(
      (position) => coveredCells(position).length > 150,
    );
    expect(positions.length).toBeGreaterThan(rounds(2, 10));
    for (const position of positions) {
      const { chances } = computeOdds(position);
      const bestSafety = 1 - Math.min(...chances.filter((chance) => chance >= 0));
      expect((1 - chances[guessFor(position)]) / bestSafety).toBeGreaterThan(0.89);
    }
  });

  test('on an untouched board it takes a corner, which is likeliest to be a blank', () => {
    expect([0, 8, 72, 80]).toContain(guessFor(positionFrom(Array(9).fill('.........'), 10)));
  });

  test('on a sparse board it takes a corner over an equally safe cell beside a lone 1', () => {
    const rows = Array(9).fill('.........').with(3, '...1.....');
    expect([0, 8, 72, 80]).toContain(guessFor(positionFrom(rows, 10)));
  });

  test('it passes over a cell that can show only one number, for one as safe that tells something', () => {
    const position = positionFrom(['.1001..', '.1013..', '2334...', '.......', '.......'], 13);
    const layouts = layoutsOf(position);
    const guess = guessFor(position);
    expect(outcomes(layouts, 0)).toHaveLength(1);
    expect(outcomes(layouts, guess).length).toBeGreaterThan(1);
    expect(survivors(layouts, guess)).toBe(survivors(layouts, 0));
  });
});
