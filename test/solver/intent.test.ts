import { describe, expect, test } from 'vitest';
import { isMistake, isNeededGuess } from '../../src/solver/review/judgement.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { drillsFromGame } from '../../src/trainer/mistakes/game-drills.js';
import { causeOfLoss } from '../../src/trainer/progress/loss-causes.js';
import { describeLoss } from '../../src/wording/review.js';
import { gameOn, play, smallBoard } from '../support/boards.js';

const lastOf = (record) => reviewGame(record).at(-1);

describe('a guess while a small opening has a safe cell', () => {
  const rows = ['*.....', ...Array(5).fill('......'), ...smallBoard];
  const after = (...moves) => play(gameOn(rows), 'reveal 10 1', ...moves).record;

  test('is a hunt if it is away from the numbers: no mistake and no drill, but not needed either', () => {
    const record = after('reveal 1 1');
    const last = lastOf(record);
    expect([last.verdict, isMistake(last), isNeededGuess(last)]).toEqual(['unforced-guess', false, false]);
    expect(describeLoss(last)).toMatch(/^Hunting for an opening: /);
    expect(drillsFromGame(record, '').filter(({ mistake }) => mistake.kind === 'guess')).toEqual([]);
    expect(causeOfLoss(record)).toBe('bad-luck');
  });

  test('is a mistake once a flag is placed, or under strict guesses', () => {
    expect(isMistake(lastOf(after('flag 8 2', 'reveal 1 1')))).toBe(true);
    expect(isMistake(lastOf({ ...after('reveal 1 1'), guesses: 'strict' }))).toBe(true);
  });
});

describe('opening a mine that one number shows', () => {
  const rows = ['......', '......', '...*.*', '......', '...*..'];
  const after = (...moves) => play(gameOn(rows), 'reveal 1 1', ...moves, 'reveal 3 4').record;

  test('is a slip beside the last move', () => {
    const record = after('reveal 4 4');
    expect([lastOf(record).verdict, causeOfLoss(record)]).toEqual(['blunder', 'slip']);
    expect(describeLoss(lastOf(record))).toContain('It looks like a slip.');
  });

  test('is a misreading anywhere else', () => {
    expect(causeOfLoss(after())).toBe('misread-pattern');
  });
});

test('opening a mine that takes a pattern is a misreading, even beside the last move', () => {
  const { record } = play(gameOn(smallBoard), 'reveal 4 1', 'flag 1 2', 'reveal 2 2');
  expect(causeOfLoss(record)).toBe('misread-pattern');
});
