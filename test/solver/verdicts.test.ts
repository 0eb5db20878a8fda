import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { summarise } from '../../src/solver/review/judgement.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { cell, gameOn, latticePosition, play, smallBoard } from '../support/boards.js';
import { isSoak } from '../support/soak.js';

// After the opening, the 1 at (3,1) and the 1 at (3,2) share their mine, so (2,3) is safe.
// The 2 at (3,3) then needs both (2,2) and (2,4), which leaves (2,1) safe too.
const reviewOf = (...moves) => reviewGame(play(gameOn(smallBoard), 'reveal 4 1', ...moves).record);

test('a chord over a safe cell and a proved mine is a blunder, at the mine', () => {
  expect(reviewOf('flag 2 1', 'chord 3 2').at(-1)).toMatchObject({
    verdict: 'blunder',
    odds: 1,
    riskiest: cell(2, 2),
  });
});

test('a forced guess is a guess but no mistake, and the first move is neither and risks nothing', () => {
  const { record } = play(gameOn(['...*', '....']), 'reveal 1 1', 'reveal 2 4');
  expect(summarise(reviewGame(record), record)).toMatchObject({
    guesses: 1,
    mistakes: 0,
    survival: expect.closeTo(0.5, 12),
    exact: true,
  });
});

test.runIf(isSoak)(
  'where the odds are an estimate a proved mine is still exact, and the summary is not',
  () => {
    const { layout, position } = latticePosition(41, 40);
    const game = Game.replay({ layout });
    const reveal = (index) => game.play({ kind: 'reveal', ...cellAt(layout, index), timeMs: 0 });
    for (const [index, number] of position.numbers.entries()) {
      if (number >= 0) reveal(index);
    }
    const fromMove = game.moves.length;
    const { chances } = computeOdds(game.position);
    reveal(chances.findIndex((chance, index) => chance > 0.4 && chance < 0.6 && !layout.mineAt[index]));
    reveal(chances.indexOf(1));

    const review = reviewGame(game.record, { fromMove });
    expect(review).toMatchObject([{ exact: false }, { verdict: 'blunder', exact: true }]);
    expect(summarise(review, game.record).exact).toBe(false);
  },
);
