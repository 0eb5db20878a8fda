import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readContents } from '../../src/formats/table.js';
import { Game } from '../../src/game/game.js';
import { resultOf, totalClicks } from '../../src/game/metrics.js';
import { reviewClicks } from '../../src/solver/review/clicks.js';
import { paceOf, timeOf, totalPace } from '../../src/solver/review/pace.js';
import { describeClicks, describeSaving, paceLines } from '../../src/wording/pace.js';
import { gameOn, play, smallBoard } from '../support/boards.js';
import { hasSamples, samplePath } from '../support/samples.js';

const recordOf = (...moves) => play(gameOn(smallBoard), 'reveal 4 1', ...moves).record;

test('wasted clicks, unused flags and the running 3BV are found', () => {
  const review = reviewClicks(
    recordOf('flag 2 2', 'flag 2 2', 'flag 2 2', 'idle', 'chord 3 1', 'flag 2 4', 'chord 3 4', 'reveal 2 6'),
  );
  expect(review).toMatchObject({ bbbv: 9, wasted: [4, 7], unusedFlags: [1, 6], gainless: 0 });
  expect([...review.clearedAfter]).toEqual([0, 1, 1, 1, 1, 1, 2, 2, 2, 3]);
  expect(describeClicks(review)).toBe('2 wasted clicks and 2 unused flags.');
});

test('opening the edge of an opening clears no 3BV, and a fatal move is not counted as that', () => {
  expect(reviewClicks(recordOf('reveal 1 5', 'reveal 2 2')).gainless).toBe(1);
});

test.each([
  ['pattern', 'a cell that two numbers clear', ['reveal 2 3']],
  ['pattern', 'a flag that takes two numbers', ['flag 2 2']],
  ['simple', 'a cell that one number clears, given a right flag', ['flag 2 2', 'reveal 2 3']],
  ['simple', 'a chord', ['flag 2 2', 'chord 3 1']],
  ['simple', 'taking a flag away', ['flag 1 1', 'flag 1 1']],
  ['pattern', 'a cell that the mine total clears', ['reveal 1 1']],
  ['guess', 'a cell that nothing proves', ['reveal 2 3', 'reveal 3 5']],
  ['guess', 'a flag that nothing proves', ['reveal 2 3', 'flag 4 5']],
  ['guess', 'a provable mine', ['reveal 2 2']],
  ['guess', 'a chord over a wrong flag', ['flag 2 1', 'chord 3 1']],
  ['guess', 'a guess four columns away', ['reveal 3 5']],
  ['guess', 'an unproved flag four columns away', ['flag 3 5']],
  ['travel', 'a safe cell five columns away', ['reveal 1 6']],
])('%s is charged for %s', (kind, _, moves) => {
  const before = paceOf(recordOf(...moves.slice(0, -1))).ms;
  expect(paceOf(recordOf(...moves)).ms).toEqual({ ...before, [kind]: before[kind] + 1000 });
});

test('time goes past wasted clicks to the next useful one, and the rest to the last', () => {
  const record = { ...recordOf('idle', 'chord 3 4', 'reveal 2 3', 'reveal 3 5', 'idle'), timeMs: 9000 };
  expect(paceLines(paceOf(record))[0]).toBe(
    'Where the time went: travel 0.00 s, simple moves 0.00 s, patterns 3.00 s, guesses 6.00 s.',
  );
});

const RANKED_PLAYER = {
  games: 1,
  ms: { travel: 14_000, guess: 1200, pattern: 2600, simple: 46_000 },
  clicks: { travel: 20, guess: 2, pattern: 2, simple: 200 },
};

test.each([
  [{}, 'Quicker travel to the next place to play would save the most: 9.40 s.'],
  [
    { ms: { ...RANKED_PLAYER.ms, travel: 5000 } },
    'Making simple moves a tenth quicker would save the most: 4.60 s.',
  ],
])('the advice follows the totals, and not the slowest click: %#', (change, sentence) => {
  expect(describeSaving({ ...RANKED_PLAYER, ...change })).toBe(sentence);
});

test('however many clicks were wasted, the advice names a row of the table', () => {
  expect(paceLines(paceOf(recordOf(...Array(9).fill('idle'), 'flag 2 2', 'chord 3 1')))).toEqual([
    'Where the time went: travel 0.00 s, simple moves 1.00 s, patterns 10.00 s, guesses 0.00 s.',
    'Seeing patterns as quickly as single numbers would save the most: 9.00 s.',
  ]);
});

test('several games are told as a mean game', () => {
  expect(describeSaving(totalPace([RANKED_PLAYER, RANKED_PLAYER]))).toContain(': 9.40 s a game.');
});

test.skipIf(!hasSamples)("a real game's pace adds up to its time, and its clicks to their count", () => {
  for (const name of ['stats_exp_flag.avf', 'exp_lost.avf', 'beg_marks_on.avf', 'incomplete.rawvf']) {
    const [{ record }] = readContents(readFileSync(samplePath(`games/${name}`)), name);
    const { timeMs, clicks, usefulClicks, cleared } = resultOf(Game.replay(record));
    const { wasted, clearedAfter } = reviewClicks(record);
    expect([timeOf(paceOf(record)), wasted.length, clearedAfter.at(-1)], name).toEqual([
      timeMs,
      totalClicks(clicks) - totalClicks(usefulClicks),
      cleared,
    ]);
  }
});
