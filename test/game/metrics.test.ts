import { expect, test } from 'vitest';
import { measureBoard, resultOf, speedOf } from '../../src/game/metrics.js';
import { fullResult, inOneLine, parFigures } from '../../src/wording/results.js';
import { gameOn, layoutFrom, play, smallBoard } from '../support/boards.js';

test('3BV is the openings plus the numbers that touch none', () => {
  expect(measureBoard(layoutFrom(smallBoard))).toMatchObject({ openings: 2, bbbv: 9 });
});

test('a loss is rated on the 3BV cleared, and wasted clicks count', () => {
  const game = play(gameOn(smallBoard), 'reveal 4 1', 'reveal 2 1', 'chord 3 1', 'idle', 'reveal 2 2');
  expect(inOneLine(fullResult(resultOf(game)))).toBe(
    'Time 4.00 s, Estimated 18.00 s, 3BV 2/9, 3BV/s 0.50, Clicks 5, Efficiency 40%, Useful 3, Wasted 2',
  );
});

test('a loss on the first click has no estimated time', () => {
  expect(inOneLine(fullResult(resultOf(play(gameOn(smallBoard), 'reveal 2 2'))))).not.toContain('Estimated');
});

test('a board won by its first reveal has time 0 and no rate', () => {
  expect(inOneLine(fullResult(resultOf(play(gameOn(['*..', '...', '...']), 'reveal 3 3'))))).toBe(
    'Time 0.00 s, 3BV 1, 3BV/s -, Clicks 1, Efficiency 100%, Useful 1, Wasted 0, Flags none (NF)',
  );
});

test('the flag key on an open cell places no flag, and keeps NF', () => {
  expect(resultOf(play(gameOn(['*..', '...']), 'reveal 1 3', 'flag 1 3', 'reveal 2 1')).noFlags).toBe(true);
});

test('a flag that was taken away again still ends NF', () => {
  expect(resultOf(play(gameOn(['*..', '...', '...']), 'flag 1 1', 'flag 1 1', 'reveal 3 3')).noFlags).toBe(
    false,
  );
});

test('an opening is cleared only once all its blanks are open', () => {
  for (const blank of [1, 2, 3]) {
    const game = play(gameOn(['....*.']), `flag 1 ${blank}`, 'reveal 1 1', 'reveal 1 2', 'reveal 1 3');
    expect(resultOf(game).cleared).toBe(0);
    expect(resultOf(play(game, `flag 1 ${blank}`, `reveal 1 ${blank}`)).cleared).toBe(1);
  }
});

test('there is no rate while the time still reads 0.00', () => {
  expect([9, 10].map((timeMs) => speedOf({ cleared: 2, timeMs }))).toEqual([undefined, 200]);
});

test('a click is useful if it opens a cell, even a mine, or changes a mark', () => {
  const useful = ['reveal 4 1', 'flag 2 2', 'chord 3 1', 'flag 1 1', 'flag 1 1'];
  const wasted = ['chord 3 1', 'chord 3 4', 'reveal 4 1', 'reveal 2 2', 'flag 4 1', 'idle'];
  expect(resultOf(play(gameOn(smallBoard), ...useful, ...wasted, 'reveal 2 4'))).toMatchObject({
    clicks: { left: 4, right: 5, chord: 3 },
    usefulClicks: { left: 2, right: 3, chord: 1 },
  });
});

test('a bound on the fewest clicks is marked as one', () => {
  const par = { zini: 12, fewest: { clicks: 11, exact: false } };
  expect(inOneLine([parFigures(par)])).toBe('ZiNi 12, Fewest at most 11');
});
