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

test('a wait counts whatever click ended it, and the longest three are kept', () => {
  const game = flagAfterThought(smallBoard, 'reveal 4 1', cell(2, 2));
  game.play({ kind: 'reveal', ...cell(2, 1), timeMs: 5200 });
  game.play({ kind: 'idle', timeMs: 12_200 });
  game.play({ kind: 'reveal', ...cell(2, 3), timeMs: 13_000 });
  expect(longestWaits(game.record)).toEqual([
    { moveIndex: 3, waitMs: 7000 },
    { moveIndex: 1, waitMs: 5000 },
    { moveIndex: 4, waitMs: 800 },
  ]);
  expect(reviewWaits(game.record).map(({ finding }) => finding.cell)).toEqual([
    cell(1, 1),
    cell(2, 1),
    cell(2, 3),
  ]);
});

test('a pause of under half a second is no wait', () => {
  const game = play(gameOn(smallBoard), 'reveal 4 1');
  game.play({ kind: 'flag', ...cell(2, 2), timeMs: 499 });
  game.play({ kind: 'flag', ...cell(2, 2), timeMs: 999 });
  expect(longestWaits(game.record)).toEqual([{ moveIndex: 2, waitMs: 500 }]);
});

test.each([
  [smallBoard, 'reveal 4 1', cell(2, 2), 'Row 2, column 1 was provably safe.'],
  [['...*', '....'], 'reveal 1 1', cell(1, 4), 'No cell was provably safe, so a guess was needed.'],
])('a wait is told with what could have been found: %#', (board, first, flag, finding) => {
  const [wait] = reviewWaits(flagAfterThought(board, first, flag).record);
  expect(describeWait(wait)).toBe(`Waited 5.00 s before this move. ${finding}`);
});

test('the report gives the finding, unless the game can still be played', () => {
  const { record } = flagAfterThought(smallBoard, 'reveal 4 1', cell(2, 2));
  const textOf = (sealed) => examineGame(record, sealed).lines().join('\n');
  expect(textOf(false)).toMatch(/5\.00 s at move 2\.\n {2}Move 2 .* Row 2, column 1 was provably safe\./);
  expect(textOf(true)).toContain('5.00 s at move 2.');
  expect(textOf(true)).not.toMatch(/safe|needed/);
});
