import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { cellAt, indexOf } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { longestWaits } from '../../src/solver/review/hesitations.js';
import { summarise } from '../../src/solver/review/judgement.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { describeLoss } from '../../src/wording/review.js';
import { cell, dealtGame, gameOn, latticePosition, play, smallBoard } from '../support/boards.js';
import { isSoak, rounds } from '../support/soak.js';

const lastOf = (game) => reviewGame(game.record).at(-1);

test.each([
  [['...*', '....'], ['reveal 1 1', 'reveal 1 4'], 'Needed guess: 50% risk, and no cell was safer.'],
  [smallBoard, ['reveal 4 1', 'reveal 2 4'], 'Blunder: row 2, column 4 was provably a mine.'],
  [smallBoard, ['reveal 4 1', 'reveal 4 5'], 'Needless guess: 50% risk, while row 4, column 6 was safe.'],
  [smallBoard, ['reveal 2 2'], 'Needed guess: the first move had a 12.5% risk.'],
])('a loss is explained in a line: %#', (board, moves, line) => {
  expect(describeLoss(lastOf(play(gameOn(board), ...moves)))).toBe(line);
});

test('only moves that opened something are judged, and a chord by its riskiest cell', () => {
  const { record } = play(
    gameOn(smallBoard),
    'reveal 4 1',
    'chord 3 2',
    'reveal 2 3',
    'flag 3 5',
    'chord 4 4',
  );
  expect(reviewGame(record)).toMatchObject([
    { moveIndex: 0, verdict: 'first' },
    { moveIndex: 2, verdict: 'safe', odds: 0 },
    { moveIndex: 4, ...cell(4, 4), verdict: 'unforced-guess', riskiest: cell(4, 5), bestOdds: 0 },
  ]);
});

test('the summary counts mistakes and guesses, multiplies their risks and finds the longest wait', () => {
  const game = play(gameOn(smallBoard), 'reveal 4 1', 'reveal 3 5');
  game.play({ kind: 'reveal', ...cell(2, 4), timeMs: 9000 });
  const summary = summarise(reviewGame(game.record));
  expect(summary).toMatchObject({ mistakes: 2, guesses: 0, hasBlunder: true, survival: 0 });
  expect(longestWaits(game.record).map(({ waitMs }) => waitMs)).toEqual([8000]);
});

test('the running review agrees with odds worked out afresh before each move', () => {
  const verdicts = new Set();
  // Few games come to a forced guess. Game 32 does.
  for (let round = 32; round < 32 + rounds(5, 60); round++) {
    const random = seededRandom(`review ${round}`);
    const game = play(dealtGame({ height: 9, width: 12, mines: 24 }, `game ${round}`), 'reveal 5 5');
    const expected = [];
    while (!game.isOver) {
      const target = cellAt(game.grid, random(108));
      if (
        !game.grid.canOpen(target.row, target.col) ||
        (game.grid.hasMine(target.row, target.col) && random(20) > 0)
      )
        continue;
      const { chances } = computeOdds(game.position);
      const best = Math.min(...chances.filter((chance) => chance >= 0));
      expected.push({
        odds: expect.closeTo(chances[indexOf(game.grid, target)], 10),
        bestOdds: expect.closeTo(best, 10),
      });
      game.play({ kind: 'reveal', ...target, timeMs: 0 });
    }
    const review = reviewGame(game.record);
    expect(review.slice(1)).toMatchObject(expected);
    for (const { verdict } of review) verdicts.add(verdict);
  }
  expect(verdicts.size).toBe(5);
});

test.runIf(isSoak)('under an estimate no mistake is claimed', () => {
  const { layout, position } = latticePosition(41, 40);
  const game = Game.replay({ layout });
  for (const [index, number] of position.numbers.entries()) {
    if (number >= 0) game.play({ kind: 'reveal', ...cellAt(layout, index), timeMs: 0 });
  }
  const { chances } = computeOdds(game.position);
  const guess = chances.findIndex((chance) => chance > 0.4 && chance < 0.6);
  game.play({ kind: 'reveal', ...cellAt(layout, guess), timeMs: 0 });
  expect(chances).toContain(0);
  expect(reviewGame(game.record, { fromMove: game.moves.length - 1 })).toMatchObject([
    { verdict: 'forced-guess', exact: false },
  ]);
});
