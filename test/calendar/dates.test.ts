import { afterEach, expect, test, vi } from 'vitest';
import { dateProblem, dayBefore, localDate, weekdayOf } from '../../src/calendar/dates.js';

afterEach(() => vi.unstubAllEnvs());

test.each(['2028-02-29', '0001-01-01', '9999-12-31'])('%s is a date', (text) => {
  expect(dateProblem(text)).toBeUndefined();
});

test.each([
  ['2027-02-29', 'There is no 2027-02-29'],
  ['2027-13-01', 'There is no 2027-13-01'],
  ['0000-01-01', 'There is no 0000-01-01'],
  ['2027-1-5', 'YYYY-MM-DD'],
  ['2027-01-05\n', 'YYYY-MM-DD'],
])('%j is refused', (text, message) => {
  expect(dateProblem(text)).toContain(message);
});

test.each([
  ['Pacific/Kiritimati', '2028-03-13'],
  ['Asia/Kathmandu', '2028-03-12'],
  ['America/New_York', '2028-03-12'],
  ['Pacific/Pago_Pago', '2028-03-11'],
])('in %s today is by the local clock, and days and weekdays are as anywhere', (zone, today) => {
  vi.stubEnv('TZ', zone);
  expect(localDate(new Date('2028-03-12T10:30:00Z'))).toBe(today);
  expect(['2028-03-13', '2028-03-01', '2028-01-01'].map(dayBefore)).toEqual([
    '2028-03-12',
    '2028-02-29',
    '2027-12-31',
  ]);
  expect(['2028-03-12', '2028-03-13'].map(weekdayOf)).toEqual([6, 0]);
});
