import { expect, test } from 'vitest';
import { ALL_TIME, orders, periodsOf, results, select, within } from '../../src/statistics/selection.js';
import { dateMarks } from '../../src/tui/widgets/chart.js';

const at = (...localTime) => new Date(...localTime).toISOString();
const games = [
  {
    id: 'a',
    startedAt: at(2015, 11, 31, 23, 59),
    outcome: 'won',
    timeMs: 9000,
    bbbv: 30,
    cleared: 30,
    clicks: 60,
  },
  { id: 'b', startedAt: at(2016, 0, 1), outcome: 'lost', timeMs: 1000, bbbv: 50, cleared: 9, clicks: 9 },
  { id: 'c', startedAt: at(2020, 2, 1), outcome: 'won', timeMs: 8000, bbbv: 10, cleared: 10, clicks: 10 },
  { id: 'd', startedAt: at(2020, 2, 20), outcome: 'unfinished', timeMs: 1, bbbv: 99, cleared: 9, clicks: 1 },
].map((game) => ({ ...game, dated: true, percentCleared: (100 * game.cleared) / game.bbbv }));
const idsOf = (found) => found.map(({ id }) => id).join('');

test('the periods are the last days and each local year that has a game', () => {
  const periods = periodsOf(games, Date.parse(at(2020, 2, 21)));
  expect(periods.map((period) => `${period.name}: ${idsOf(within(period, games))}`)).toEqual([
    'all time: abcd',
    'last 7 days: d',
    'last 30 days: cd',
    '2020: cd',
    '2016: b',
    '2015: a',
  ]);
});

test('figures put wins first and unfinished games last', () => {
  const listed = (changes) =>
    idsOf(select(games, { result: results[0], period: ALL_TIME, order: orders[0], ...changes }));
  expect(results.map((result) => listed({ result }))).toEqual(['dcba', 'ca', 'b']);
  expect(orders.map((order) => listed({ order }))).toEqual([
    'dcba',
    'abcd',
    'cabd',
    'acbd',
    'cabd',
    'acbd',
    'acbd',
  ]);
});

test.each([
  [3650, ['2015', '2016', '2017', '2018', '2019', '2020', '2021', '2022', '2023', '2024']],
  [120, ['2015-01', '2015-02', '2015-03', '2015-04']],
  [3, ['2015-01-01', '2015-01-02', '2015-01-03']],
])('a chart of %i days is marked %j', (days, marks) => {
  const starts = Array.from({ length: 68 }, (_, column) => at(2015, 0, 1 + Math.floor((column * days) / 68)));
  expect(dateMarks(starts, 68).map(({ text }) => text)).toEqual(marks);
});

test('marks that would touch, or run off the chart, are left out', () => {
  const starts = Array.from({ length: 32 }, (_, column) => at(2015, 0, 1 + (column >> 2)));
  expect(dateMarks(starts, 32)).toEqual([
    { x: 0, text: '2015-01-01' },
    { x: 12, text: '2015-01-04' },
  ]);
});
