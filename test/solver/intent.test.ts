import { describe, expect, test } from 'vitest';
import { isMistake, isNeededGuess, summarise } from '../../src/solver/review/judgement.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { drillsFromGame } from '../../src/trainer/mistakes/game-drills.js';
import { causeOfLoss } from '../../src/trainer/progress/loss-causes.js';
import { describeLoss, describeSummary, describeVerdict } from '../../src/wording/review.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';
import { besideASeven } from '../support/lost-games.js';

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
    expect(causeOfLoss(record)).toBe('hunt');
  });

  test('is a mistake once a flag is placed, or under strict guesses', () => {
    expect(isMistake(lastOf(after('flag 8 2', 'reveal 1 1')))).toBe(true);
    expect(isMistake(lastOf({ ...after('reveal 1 1'), guesses: 'strict' }))).toBe(true);
  });
});

describe('a guess beside a number, while a cell is safe', () => {
  /** The clicks between the first and the guess land on an open cell. */
  function guessAt(...times) {
    const game = play(gameOn(smallBoard), 'reveal 4 1');
    for (const timeMs of times.slice(0, -1)) game.play({ kind: 'reveal', ...cell(4, 1), timeMs });
    game.play({ kind: 'reveal', ...cell(3, 5), timeMs: times.at(-1) });
    return game.record;
  }

  test.each([[[150]], [[400]], [[300, 600, 900, 1200]]])(
    'is a hunt in the burst of clicks at %j ms',
    (times) => {
      const review = reviewGame(guessAt(...times));
      expect(describeSummary(summarise(review))).toMatch(
        /^0 mistakes, 0 needed guesses, a hunt for an opening\./,
      );
      expect(drillsFromGame(guessAt(...times), '')).toEqual([]);
    },
  );

  test.each([[[401]], [[500, 600]], [[300, 600, 900, 1201]], [[0]]])(
    'is needless after clicks at %j ms',
    (times) => {
      expect(describeVerdict(lastOf(guessAt(...times)))).toMatch(/^Needless guess: /);
    },
  );
});

test('a far riskier guess is not poor in the burst, but is after it, though no blank has shown', () => {
  const mistakes = [200, 500].map((timeMs) => {
    const game = play(gameOn(besideASeven), 'reveal 2 2');
    game.play({ kind: 'reveal', ...cell(1, 1), timeMs });
    return isMistake(lastOf(game.record));
  });
  expect(mistakes).toEqual([false, true]);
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
