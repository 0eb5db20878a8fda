import { expect, test } from 'vitest';
import { examineGame } from '../../src/cli/reports/game.js';
import { longestWaits, reviewWaits } from '../../src/solver/review/hesitations.js';
import { describeWait } from '../../src/wording/review.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';

function flagAfterThought(board, first, flag) {
  const game = play(gameOn(board), first);
  game.play({ kind: 'flag', ...flag, timeMs: 5000 });
  return game;
}

/** Flags and unflags a cell after each of these waits. */
function gameWithWaits(...waits) {
  const game = play(gameOn(smallBoard), 'reveal 4 1');
  for (const wait of waits) game.play({ kind: 'flag', ...cell(1, 6), timeMs: game.timeMs + wait });
  return game;
}

test('a wait counts whatever click ended it, and the longest three are kept', () => {
  const game = gameWithWaits(...Array(6).fill(100), 600);
  const clicks = [
    [5000, { kind: 'flag', ...cell(2, 2) }],
    [200, { kind: 'reveal', ...cell(2, 1) }],
    [7000, { kind: 'idle' }],
    [800, { kind: 'reveal', ...cell(2, 3) }],
  ];
  for (const [wait, click] of clicks) game.play({ ...click, timeMs: game.timeMs + wait });
  expect(longestWaits(game.record)).toEqual([
    { moveIndex: 10, waitMs: 7000, usualMs: 100 },
    { moveIndex: 8, waitMs: 5000, usualMs: 100 },
    { moveIndex: 11, waitMs: 800, usualMs: 100 },
  ]);
  expect(reviewWaits(game.record).map(({ finding }) => finding.cell)).toEqual([
    cell(1, 1),
    cell(2, 1),
    cell(2, 3),
  ]);
});

test.each([
  [200, [799, 800]],
  [3000, [11_999, 12_000]],
])('a player who usually takes %i ms hesitates from four times that', (usualMs, waits) => {
  const { record } = gameWithWaits(...Array(5).fill(usualMs), ...waits);
  expect(longestWaits(record)).toEqual([{ moveIndex: 7, waitMs: waits[1], usualMs }]);
  expect(describeWait(longestWaits(record)[0])).toContain(`(usually ${(usualMs / 1000).toFixed(2)} s).`);
});

test('the clicks of quick numbers do not make a player seem quick', () => {
  const game = gameWithWaits(1000, 1000, 1000);
  for (let click = 0; click < 9; click++)
    game.play({ kind: 'flag', ...cell(1, 6), timeMs: game.timeMs, follows: true });
  expect(longestWaits(game.record)).toEqual([]);
});

test('a pause of under half a second is no wait', () => {
  expect(longestWaits(gameWithWaits(10, 10, 10, 499, 500).record)).toMatchObject([{ moveIndex: 5 }]);
});

test.each([
  [smallBoard, 'reveal 4 1', cell(2, 2), 'Row 2, column 1 was provably safe.'],
  [['...*', '....'], 'reveal 1 1', cell(1, 4), 'No cell was provably safe, so a guess was needed.'],
])('a wait is told with what could have been found: %#', (board, first, flag, finding) => {
  const [wait] = reviewWaits(flagAfterThought(board, first, flag).record);
  expect(describeWait(wait)).toBe(`Waited 5.00 s before this move. ${finding}`);
});

test('the report gives the finding', () => {
  const { record } = flagAfterThought(smallBoard, 'reveal 4 1', cell(2, 2));
  expect(examineGame(record).lines().join('\n')).toMatch(
    /5\.00 s at move 2\.\n {2}Move 2 .* Row 2, column 1 was provably safe\./,
  );
});
