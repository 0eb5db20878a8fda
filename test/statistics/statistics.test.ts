import { expect, test } from 'vitest';
import { defaultSettings, levels } from '../../src/game/settings.js';
import { formsOn, todayAmong } from '../../src/statistics/overview.js';
import { bestForEachBbbv, recordsAmong, standingFor } from '../../src/statistics/records.js';
import { gamesUnder, groupsBySettings, shelvesOf } from '../../src/statistics/shelves.js';
import { countGames, paceGameIds } from '../../src/statistics/statistics.js';
import { describeStanding } from '../../src/wording/results.js';
import {
  ASCII_BARS,
  describeDaysPlay,
  formLines,
  gameLine,
  shelfName,
  statisticsLines,
} from '../../src/wording/statistics.js';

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
      startedAt: new Date(2028, 2, 1, 12, id).toISOString(),
      percentCleared: 100,
      imported: false,
      player: null,
      daily: null,
      ...change,
    };
  });
}

const idsOf = (summaries) => summaries.map((game) => game?.id);
const replay = (change) => ({ imported: true, ranked: false, firstClick: 'any', player: 'Ada', ...change });
const linesOf = (history) => statisticsLines(countGames(history), shelvesOf(history)[0].ruleSets, ASCII_BARS);

test('each measure has its own record, and a tie stays with the earlier game', () => {
  const history = games(
    { timeMs: 9000, bbbv: 90, clicks: 100 },
    { timeMs: 5000 },
    { clicks: 16, noFlags: true },
    { timeMs: 5000 },
  );
  expect(idsOf(Object.values(recordsAmong(history)))).toEqual([1, 0, 2, 2]);
});

test('a loss, an abandoned game and a practice win set no record', () => {
  const history = games(
    { outcome: 'lost', timeMs: 1 },
    { outcome: 'abandoned', timeMs: 1 },
    { ranked: false, timeMs: 1 },
    {},
  );
  expect(idsOf(Object.values(recordsAmong(history)))).toEqual([3, 3, 3, undefined]);
});

test.each([
  ['beginner', 2],
  ['intermediate', 30],
  ['expert', 100],
])('%s needs a 3BV of %i for a record', (level, least) => {
  const history = games({ ...levels[level], bbbv: least - 1, timeMs: 1 }, { ...levels[level], bbbv: least });
  expect([countGames(history).wins, recordsAmong(history).time.id]).toEqual([2, 1]);
});

test('each 3BV has its best time', () => {
  const history = games(
    { bbbv: 30 },
    { timeMs: 9000 },
    {},
    { bbbv: 30, timeMs: 1, outcome: 'lost' },
    { timeMs: 9000 },
  );
  expect(idsOf(bestForEachBbbv(history))).toEqual([1, 0]);
});

test('each size and rule has its own records in the JSON, the latest played first', () => {
  const history = games({}, { mines: 11 }, { firstClick: 'safe' }, { noGuess: true }, { height: 11 }, {});
  expect(groupsBySettings(history).map(idsOf)).toEqual([[0, 5], [4], [3], [2], [1]]);
});

test("a shelf holds a size under all its rules, with the player's own replays and nobody else's", () => {
  const history = games(
    {},
    { guesses: 'strict' },
    replay({}),
    { height: 11 },
    replay({ mine: false, player: 'Kim 123' }),
  );
  const shelves = shelvesOf(history);
  expect(shelves.map((shelf) => [shelfName(shelf), idsOf(shelf.games)])).toEqual([
    ['11x10, 10 mines', [3]],
    ['10x10, 10 mines', [0, 1, 2]],
    ['10x10, 10 mines, imported, by Kim', [4]],
  ]);
  expect(shelves[1].ruleSets.map((rules) => idsOf(gamesUnder(rules, shelves[1].games)))).toEqual([
    [1],
    [0, 2],
  ]);
});

test('rates, streaks and the chart count ranked games that ended', () => {
  const history = games(
    {},
    { timeMs: 8000 },
    { outcome: 'lost', ranked: false },
    { timeMs: 3000 },
    { outcome: 'abandoned' },
    { outcome: 'lost' },
    {},
    { outcome: 'unfinished' },
  );
  expect(linesOf(history)).toEqual([
    'Played    6 ranked, 1 practice, and 1 unfinished',
    'Won       4, win rate 66.7%',
    'Streak    1 now, 3 at best',
    'Best      3.00 s, 3BV/s 6.67, efficiency 80%',
    expect.stringContaining('138-x1'),
  ]);
});

test('imported games set records but join no win rate or streak, and records stay apart by rules', () => {
  const history = games(
    replay({ timeMs: 4000 }),
    {},
    { outcome: 'lost' },
    { guesses: 'strict', timeMs: 2000 },
    replay({}),
  );
  expect(linesOf(history).slice(0, -1)).toEqual([
    'Played    3 ranked, 0 practice',
    'Won       2, win rate 66.7%',
    'Streak    1 now, 1 at best',
    'Imported  2 games, 2 won, on 2028-03-01',
    'Best      2.00 s with strict guesses',
    'Best      4.00 s with usual rules',
  ]);
});

test('the row of a loss gives the 3BV that its speed goes by', () => {
  const [loss] = games({ outcome: 'lost', timeMs: 8640, bbbv: 157, cleared: 140, percentCleared: 91 });
  expect(gameLine(loss, 'Started')).toMatch(/lost 91% +8.64 s +140\/157 +16.20/);
});

test('a game is measured against its own settings, down to the width', () => {
  const history = games({ timeMs: 9000, bbbv: 90 }, { timeMs: 5000 }, { width: 11, timeMs: 1000 });
  expect(standingFor(history, defaultSettings).records).toMatchObject({ time: { id: 1 }, speed: { id: 0 } });
  expect(standingFor(history, { ...defaultSettings, ...levels.expert }).records).toEqual({});
});

test('each grade has its own records, apart from ungraded no-guess boards', () => {
  const played = games(...['easy', 'evil', null, 'easy'].map((grade) => ({ noGuess: true, grade })));
  const bestOf = (grade) =>
    standingFor(played, { ...defaultSettings, noGuess: true, grade }).records.time?.id;
  expect(['easy', 'evil', null, 'hard'].map(bestOf)).toEqual([0, 1, 2, undefined]);
});

test('restarts in the first few moves are left out of the win rate, the streak and the list', () => {
  const restart = { outcome: 'abandoned', clicks: 9 };
  const history = games({}, restart, restart, {}, { outcome: 'lost', clicks: 1 });
  expect(countGames(history)).toMatchObject({ restarts: 2, wins: 2, longestStreak: 2, practice: 0 });
  expect(idsOf(countGames(history).games)).toEqual([0, 3, 4]);
  expect(linesOf(history)[1]).toContain('win rate 66.7%');
});

test.each([
  ['from the tenth move on', { clicks: 10 }],
  ['a daily attempt', { clicks: 1, daily: '2028-03-01' }],
])('giving up %s counts', (_, change) => {
  expect(countGames(games({}, { outcome: 'abandoned', ...change }))).toMatchObject({
    restarts: 0,
    streak: 0,
  });
});

test('pace goes by games that got at least halfway', () => {
  const loss = (percentCleared, cleared) => ({ outcome: 'lost', percentCleared, cleared });
  const history = games(
    {},
    ...Array(18).fill(loss(4, 1)),
    loss(70, 1),
    loss(50, 10),
    { outcome: 'unfinished' },
    {},
  );
  expect(paceGameIds(history)).toEqual([0, 20, 22]);
});

function remarkOnLast(history) {
  const win = history.at(-1);
  return describeStanding(standingFor(history, win, win.id), win, win);
}

test.each([
  { height: 8, width: 8 },
  { height: 30, width: 30 },
])('a board of %j that one click clears sets no record', (size) => {
  const history = games({ ...size, bbbv: 2 }, { ...size, bbbv: 1, timeMs: 0 });
  expect([recordsAmong(history).time.id, remarkOnLast(history)]).toEqual([
    0,
    'No record: one click clears this board.',
  ]);
});

test.each([
  [[], 'New record: your first win with these settings!'],
  [[replay({ mine: false, timeMs: 1000 })], 'New record: your first win with these settings!'],
  [[replay({ timeMs: 1000 })], 'No record: 2nd of your 2 wins. Your best is 1.00 s.'],
  [[{ timeMs: 11_259 }], 'New record: best time, by 1.25 s! Also best 3BV/s.'],
  [[{ timeMs: 10_004, bbbv: 40, clicks: 40 }], 'New record: best time, by under 0.01 s!'],
  [[{ timeMs: 9000, clicks: 40 }], 'New record: best efficiency, by 30%! 2nd of your 2 wins.'],
  [
    [{ timeMs: 5000, bbbv: 21 }, { timeMs: 12_500 }],
    'New record: best time for a 3BV of 20, by 2.50 s! 2nd of your 3 wins.',
  ],
  [[{}, { timeMs: 9000 }, { timeMs: 11_000 }], 'No record: 3rd of your 4 wins. Your best is 9.00 s.'],
  [Array(11).fill({}), 'No record: 12th of your 12 wins. Your best is 10.00 s.'],
])('a win is given its place: %#', (earlier, remark) => {
  expect(remarkOnLast(games(...earlier, {}))).toBe(remark);
});

test("today has the player's own games since midnight, and the best on the hardest board", () => {
  const expert = { ...levels.expert, bbbv: 150 };
  const yesterday = { ...expert, startedAt: new Date(2028, 1, 29, 23, 59).toISOString(), timeMs: 1 };
  const others = [
    replay({ ...expert, mine: false, timeMs: 1 }),
    replay({ dated: false }),
    { outcome: 'abandoned', clicks: 1 },
  ];
  const history = games(
    yesterday,
    ...others,
    { timeMs: 2000 },
    { ...expert, timeMs: 90_000 },
    { outcome: 'lost' },
    { ranked: false },
  );
  expect(describeDaysPlay(todayAmong(history, new Date(2028, 2, 1, 20).getTime()))).toBe(
    '3 games, 2 won; best 90.00 s on Expert; 1 practice game',
  );
});

test('each level has its best, the mean of its last five wins, and its wins in a hundred games', () => {
  const wins = [9, 1, 2, 3, 4, 5].map((seconds) => ({ timeMs: 10_000 * seconds }));
  const played = [wins[0], ...Array(95).fill({ outcome: 'lost' }), ...wins.slice(1)];
  const history = games(
    ...[replay({ timeMs: 5000 }), ...played].map((game) => ({ ...levels.beginner, ...game })),
    {},
  );
  expect(
    formsOn(shelvesOf(history))
      .flatMap(formLines)
      .map((line) => line.replace(/ {2,}/g, '|')),
  ).toEqual([
    'Beginner|5.00 s|30.00 s|5 of 100 won',
    'Intermediate|-|-|-',
    'Expert|-|-|-',
    '10x10, 10 mines|10.00 s|10.00 s|1 of 1 won',
  ]);
});
