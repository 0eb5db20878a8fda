import { expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { difficultyOf } from '../../src/solver/explain/techniques.js';
import { gameWithOpen } from '../../src/trainer/drills/pose.js';
import { dealPuzzle } from '../../src/trainer/puzzles/deal.js';
import { puzzleTechniques } from '../../src/trainer/puzzles/puzzle.js';
import { PuzzleRound } from '../../src/trainer/puzzles/puzzle-round.js';
import { cell, layoutFrom, smallBoard } from '../support/boards.js';
import { referenceGrading } from '../support/reference-grader.js';
import { rounds } from '../support/soak.js';

test.each(puzzleTechniques)(
  'the reference solver clears a %s puzzle, and needs what it promises',
  (technique) => {
    for (let nth = 0; nth < rounds(2, 24); nth++) {
      const { layout, openCells } = dealPuzzle(technique, nth % 4, `${process.env.TEST_SEED ?? 1} ${nth}`);
      const { grade, timesPaired, timesStuck } = referenceGrading(layout, ...openCells);
      expect(grade).not.toBeNull();
      if (difficultyOf(technique) > difficultyOf('triangle')) expect(timesStuck).toBeGreaterThanOrEqual(2);
      else expect([timesStuck, timesPaired >= 3]).toEqual([0, true]);
      expect(gameWithOpen(layout, openCells).status).toBe('playing');
    }
  },
);

test('a seed gives the same puzzle, and the boards grow to 9x9', () => {
  expect(dealPuzzle('1-2', 0, 'seed')).toEqual(dealPuzzle('1-2', 0, 'seed'));
  expect([0, 1, 2, 3, 40].map((stage) => dealPuzzle('1-2', stage, 'seed').layout.width)).toEqual([
    6, 7, 8, 9, 9,
  ]);
});

function started() {
  const results = [];
  const puzzle = { technique: '1-1', layout: layoutFrom(smallBoard), openCells: [cell(4, 1)] };
  return { results, round: new PuzzleRound(puzzle, { onResult: (result) => results.push(result) }) };
}

test('a lucky guess is refused and not played, and the puzzle goes on as a miss', () => {
  const { round, results } = started();
  expect(round.answer({ kind: 'reveal', ...cell(3, 5) })).toMatchObject({ kind: 'wrong', fault: 'unproved' });
  expect(round.answer({ kind: 'flag', ...cell(4, 5) })).toMatchObject({ kind: 'wrong', fault: 'unproved' });
  expect(round.game.grid.openCount).toBe(8);
  expect(round.answer({ kind: 'reveal', ...cell(2, 3) })).toEqual({ kind: 'right' });
  expect(results).toMatchObject([{ technique: '1-1', outcome: 'wrong', puzzle: true }]);
});

test.each([
  [false, true],
  [true, false],
])('solved with a hint: %s, it is clean: %s', (isHinted, isClean) => {
  const round = new PuzzleRound(dealPuzzle('1-2', 0, 'seed'));
  if (isHinted) round.noteHint();
  const { game } = round;
  while (!game.isOver) {
    const { chances } = computeOdds(game.position);
    round.answer({ kind: 'reveal', ...cellAt(game.grid, chances.indexOf(0)) });
  }
  expect([game.status, round.outcome, round.isClean]).toEqual(['won', 'right', isClean]);
});
