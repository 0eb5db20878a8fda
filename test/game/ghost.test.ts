import { expect, test } from 'vitest';
import { ghostOf, lastSplitOf, shareAt } from '../../src/game/ghost.js';
import { loadedPlan, racePlan, retryPlan, takeoverPlan } from '../../src/session/plans.js';
import { describeRaceResult } from '../../src/wording/race.js';
import { gameOn, play } from '../support/boards.js';

/** Each safe cell takes a click of its own. */
const BOARD = ['.*.', '.*.'];
const WIN = ['reveal 1 1', 'reveal 2 1', 'reveal 1 3', 'reveal 2 3'];
const SLOW_WIN = WIN.toSpliced(1, 0, 'idle');
const LOSS = ['reveal 1 1', 'idle', 'idle', 'reveal 2 1', 'reveal 1 2'];
const played = (moves) => play(gameOn(BOARD), ...moves);

test('a ghost clears as its game did, and stays where that ended', () => {
  const ghost = ghostOf(played(LOSS).record);
  expect([0, 2999, 3000, 99_000].map((timeMs) => shareAt(ghost, timeMs))).toEqual([0.25, 0.25, 0.5, 0.5]);
});

test.each([
  [WIN, SLOW_WIN, 'You finished 1.00 s ahead of the ghost.'],
  [SLOW_WIN, WIN, 'You finished 1.00 s behind the ghost.'],
  [WIN, WIN, 'You finished level with the ghost.'],
  [LOSS, WIN, 'At 50% you were 2.00 s behind the ghost.'],
  [WIN, LOSS, 'At 50% you were 2.00 s ahead of the ghost, which ended there.'],
  [['reveal 1 2'], WIN, ''],
])('a race ends with the difference where both got to: %#', (own, other, sentence) => {
  expect(describeRaceResult(played(own), ghostOf(played(other).record))).toBe(sentence);
});

test('each retry races the best attempt so far', () => {
  let plan = loadedPlan(gameOn(BOARD).layout);
  const finishes = [['reveal 1 1'], LOSS, SLOW_WIN, LOSS, WIN, SLOW_WIN].map((moves) => {
    plan = retryPlan(plan, played(moves));
    return plan.ghost && lastSplitOf(plan.ghost).timeMs;
  });
  expect(finishes).toEqual([undefined, 3000, 4000, 4000, 3000, 3000]);
});

test('taking over is a race while the game has further to go', () => {
  const { record } = played(LOSS);
  expect([3, 4].map((moves) => takeoverPlan(record, moves).ghost !== undefined)).toEqual([true, false]);
  expect(racePlan(record)).toMatchObject({ moves: [], start: { row: 0, col: 0 }, ghost: ghostOf(record) });
});
