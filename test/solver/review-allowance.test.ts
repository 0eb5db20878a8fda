import { expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { isMistake } from '../../src/solver/review/judgement.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { dealtGame, play } from '../support/boards.js';

/** Lucky guesses all over the board, and then a mine. */
function recklessGame() {
  const game = play(dealtGame({ height: 40, width: 40, mines: 330 }), 'reveal 20 20');
  const random = seededRandom('reckless');
  while (!game.isOver) {
    const { row, col } = cellAt(game.grid, random(1600));
    if (game.grid.hasMine(row, col) === game.moves.length >= 200) {
      game.play({ kind: 'reveal', row, col, timeMs: 0 });
    }
  }
  return game.record;
}

const record = recklessGame();
const counted = reviewGame(record);

test('a game of hundreds of guesses is still counted exactly', () => {
  expect(counted.every(({ exact }) => exact)).toBe(true);
});

test.each([
  [{ counting: 20_000, nearby: 1_000_000 }, 0.03],
  [{ counting: 0, nearby: 0 }, 0.15],
])('past the allowance moves are estimated and marked, and none is blamed: %j', (allowance, meanError) => {
  const review = reviewGame(record, { allowance });
  const errors = [];
  for (const [index, move] of review.entries()) {
    const { verdict, risk } = counted[index];
    if (move.exact) {
      expect(move).toMatchObject({ verdict, risk: expect.closeTo(risk, 9) });
    } else {
      expect([move.verdict, isMistake(move)]).toEqual(['forced-guess', false]);
      errors.push(Math.abs(move.risk - risk));
    }
  }
  expect(errors.length).toBeGreaterThan(50);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(meanError);
  expect(review.at(-1).exact).toBe(true);
  expect(reviewGame(record, { allowance })).toEqual(review);
});

test('a hard start leaves some of the allowance for later moves', () => {
  const review = reviewGame(record, { allowance: { counting: 20_000, nearby: 0 } });
  const later = review.slice(
    review.findIndex(({ exact }) => !exact),
    -1,
  );
  expect(later.some(({ exact, verdict }) => exact && verdict !== 'safe')).toBe(true);
});
