import { expect, test } from 'vitest';
import { defaultSettings, levels } from '../../src/game/settings.js';
import { standingFor, statisticsOf } from '../../src/statistics/statistics.js';
import { describeStanding } from '../../src/wording/results.js';
import { ASCII_BARS, statisticsLines } from '../../src/wording/statistics.js';

function games(...changes) {
  return changes.map((change, id) => {
    const bbbv = change.bbbv ?? 20;
    return {
      ...defaultSettings,
      id,
      outcome: 'won',
      ranked: true,
      practice: change.ranked === false && !change.imported,
      dated: true,
      mine: true,
      timeMs: 10_000,
      bbbv,
      cleared: bbbv,
      clicks: 25,
      ...change,
    };
  });
}

const idsOf = (summaries) => summaries.map(({ id }) => id);

test('each measure has its own order, and a tie stays with the earlier game', () => {
  const [{ best }] = statisticsOf(
    games(
      { timeMs: 9000, bbbv: 90, clicks: 100 },
      { timeMs: 5000 },
      { clicks: 16, noFlags: true },
      { timeMs: 5000 },
    ),
  );
  expect(Object.values(best).map(idsOf)).toEqual([[1, 3, 0, 2], [0, 1, 3, 2], [2, 0, 1, 3], [2]]);
});

test('a loss, an abandoned game and a practice win set no record', () => {
  const [{ best }] = statisticsOf(
    games(
      { outcome: 'lost', timeMs: 1 },
      { outcome: 'abandoned', timeMs: 1 },
      { ranked: false, timeMs: 1 },
      {},
    ),
  );
  expect([idsOf(best.time), idsOf(best.speed), idsOf(best.efficiency)]).toEqual([[3], [3], [3]]);
});

test.each([
  ['beginner', 2],
  ['intermediate', 30],
  ['expert', 100],
])('%s needs a 3BV of %i for a record', (level, least) => {
  const [{ best, wins }] = statisticsOf(
    games({ ...levels[level], bbbv: least - 1, timeMs: 1 }, { ...levels[level], bbbv: least }),
  );
  expect([wins, idsOf(best.time)]).toEqual([2, [1]]);
});

test('each size and rule has its own records, the latest played first', () => {
  const statistics = statisticsOf(
    games({}, { mines: 11 }, { firstClick: 'safe' }, { noGuess: true }, { height: 11 }, {}),
  );
  expect(statistics.map(({ best }) => best.time[0].id)).toEqual([0, 4, 3, 2, 1]);
});

test('rates, streaks and the chart count ranked games that ended', () => {
  const [statistics] = statisticsOf(
    games(
      {},
      { timeMs: 8000 },
      { outcome: 'lost', ranked: false },
      { timeMs: 3000 },
      { outcome: 'abandoned' },
      { outcome: 'lost' },
      {},
      { outcome: 'unfinished' },
    ),
  );
  expect(statisticsLines(statistics, ASCII_BARS)).toEqual([
    'Played    6 ranked, 1 practice, and 1 unfinished',
    'Won       4, win rate 66.7%',
    'Streak    1 now, 3 at best',
    'Best      3.00 s, 8.00 s, 10.00 s',
    'Records   3BV/s 6.67, efficiency 80%, without flags -',
    expect.stringContaining('138-x1'),
  ]);
});

test('a game is measured against its own settings, down to the width', () => {
  const history = games({ timeMs: 9000, bbbv: 90 }, { timeMs: 5000 }, { width: 11, timeMs: 1000 });
  expect(standingFor(history, defaultSettings)).toMatchObject({
    best: { time: [{ id: 1 }, { id: 0 }], speed: [{ id: 0 }, { id: 1 }] },
    timesMs: [9000, 5000],
  });
  expect(standingFor(history, levels.expert)).toMatchObject({ best: { time: [], speed: [] }, timesMs: [] });
});

test('each grade has its own records, apart from ungraded no-guess boards', () => {
  const played = games(...['easy', 'evil', null, 'easy'].map((grade) => ({ noGuess: true, grade })));
  const bestOf = (grade) =>
    standingFor(played, { ...defaultSettings, noGuess: true, grade }).best.time[0]?.id;
  expect(['easy', 'evil', undefined, 'hard'].map(bestOf)).toEqual([0, 1, 2, undefined]);
});

test('restarts in the first few moves are left out of the win rate, the streak and the list', () => {
  const restart = { outcome: 'abandoned', clicks: 9 };
  const [statistics] = statisticsOf(games({}, restart, restart, {}, { outcome: 'lost', clicks: 1 }));
  expect(statistics).toMatchObject({ restarts: 2, wins: 2, longestStreak: 2, practice: 0 });
  expect(statistics.games.map(({ id }) => id)).toEqual([0, 3, 4]);
  expect(statisticsLines(statistics, ASCII_BARS)[1]).toContain('win rate 66.7%');
});

test.each([
  ['from the tenth move on', { clicks: 10 }],
  ['a daily attempt', { clicks: 1, daily: '2028-03-01' }],
])('giving up %s counts', (_, change) => {
  expect(statisticsOf(games({}, { outcome: 'abandoned', ...change }))).toMatchObject([
    { restarts: 0, streak: 0 },
  ]);
});

test.each([
  { height: 8, width: 8 },
  { height: 30, width: 30 },
])('a board of %j that one click clears sets no record', (size) => {
  const history = games({ ...size, bbbv: 1, timeMs: 0 }, { ...size, bbbv: 2 });
  expect(idsOf(statisticsOf(history)[0].best.time)).toEqual([1]);
  const [first] = history;
  expect(describeStanding(standingFor(history, first), first.id, first, first)).toContain('one click clears');
});

test.each([
  [[], 'New record: your first win with these settings!'],
  [[{ timeMs: 11_000 }], 'New record: best time and 3BV/s! 1st of your 2 wins.'],
  [[{ timeMs: 9000, clicks: 30 }], 'New record: best efficiency! 2nd of your 2 wins.'],
  [[{}, { timeMs: 9000 }, { timeMs: 11_000 }], 'No record: 3rd of your 4 wins. Your best is 9.00 s.'],
  [Array(11).fill({}), 'No record: 12th of your 12 wins. Your best is 10.00 s.'],
])('a win is given its place: %#', (earlier, remark) => {
  const history = games(...earlier, {});
  const win = history.at(-1);
  expect(describeStanding(standingFor(history, defaultSettings), win.id, defaultSettings, win)).toBe(remark);
});
