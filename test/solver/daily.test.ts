import { expect, test } from 'vitest';
import { dailyBoard, drawsFor } from '../../src/solver/daily/daily-board.js';
import { gradeOf } from '../../src/solver/grade/grade.js';
import { cell } from '../support/boards.js';
import { pinnedDays, pinnedOn } from '../support/pinned-daily.js';
import { referenceGrade, referenceGrading } from '../support/reference-grader.js';
import { rounds } from '../support/soak.js';

const start = cell(9, 9);
const months = Array.from({ length: 12 }, (_, month) => `2028-${String(month + 1).padStart(2, '0')}`);

test.each(months)('the boards of %s are as they were pinned, and have their grades', (month) => {
  const days = pinnedDays.filter(({ date }) => date.startsWith(month));
  for (const { date, layout, grade } of days.slice(0, rounds(1, 31))) {
    expect(dailyBoard(date), date).toEqual({ layout, grade, start });
    expect([referenceGrade(layout, start), gradeOf(layout, start).grade], date).toEqual([grade, grade]);
  }
});

test('the pinned year has a different board each day, and the same grades each week', () => {
  const fromSaturday = ['hard', 'evil', 'easy', 'medium', 'medium', 'medium', 'hard'];
  expect(new Set(pinnedDays.map(({ layout }) => layout.mineAt.join(''))).size).toBe(366);
  expect(pinnedDays.map(({ grade }) => grade)).toEqual(pinnedDays.map((_, day) => fromSaturday[day % 7]));
});

/** docs/reference/daily.md, followed step by step with none of the game's code. */
function byTheRecipe(date, grade) {
  const mix = (value) => {
    let x = BigInt(value);
    x = ((x ^ (x >> 16n)) * 0x85ebca6bn) % 2n ** 32n;
    x = ((x ^ (x >> 13n)) * 0xc2b2ae35n) % 2n ** 32n;
    return x ^ (x >> 16n);
  };
  let calls = 0;
  const draw = (count) => Number(mix(mix(++calls) ^ mix(date.replaceAll('-', ''))) % BigInt(count));
  const isFree = (mines, at) =>
    !mines.includes(at) && ![119, 120, 121, 135, 136, 137, 151, 152, 153].includes(at);
  const layoutOf = (mines) => {
    const mineAt = Uint8Array.from({ length: 256 }, (_, at) => Number(mines.includes(at)));
    return { height: 16, width: 16, mines: 40, mineAt };
  };

  let mines = [];
  let kept = {};
  do {
    mines = [];
    while (mines.length < 40) {
      const at = draw(256);
      if (isFree(mines, at)) mines.push(at);
    }
    kept = referenceGrading(layoutOf(mines), start);
  } while (kept.grade !== grade && !(grade === 'evil' && kept.grade === 'hard'));

  while (kept.grade !== grade) {
    const [nth, to] = [draw(40), draw(256)];
    if (!isFree(mines, to)) continue;
    const moved = referenceGrading(layoutOf(mines.with(nth, to)), start);
    if (moved.grade && moved.timesStuck >= kept.timesStuck) [mines, kept] = [mines.with(nth, to), moved];
  }
  return layoutOf(mines);
}

test.each(['2028-01-03', '2028-02-29', '2028-01-07', '2028-02-13'])(
  'the documented recipe gives the board of %s',
  (date) => {
    const { grade, layout } = pinnedOn(date);
    expect(byTheRecipe(date, grade)).toEqual(layout);
  },
);

test("the generator gives the manual's check values", () => {
  const draw = drawsFor('2028-01-03');
  expect(Array.from({ length: 5 }, () => draw(256))).toEqual([210, 245, 176, 161, 99]);
});
