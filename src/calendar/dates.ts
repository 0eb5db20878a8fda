/** A day of the Gregorian calendar, as YYYY-MM-DD. It belongs to no time zone, and sorts as text. */
export type CalendarDate = string;

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export function dateProblem(text: string): string | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(text))
    return `A date is written YYYY-MM-DD, as in 2026-03-09, not "${text}".`;
  const midnight = midnightOf(text);
  // `Date` takes 30 February for a day in March.
  const exists = !Number.isNaN(midnight.getTime()) && dateAt(midnight) === text && !text.startsWith('0000');
  return exists ? undefined : `There is no ${text} in the calendar, which goes year, month, day.`;
}

/** The date on the player's own clock. */
export function localDate(now: Date = new Date()): CalendarDate {
  return dateAt(new Date(localMidnight(now)));
}

/** When to look at the date again. Timers stop while a machine sleeps, so it is never over a minute. */
export function msToNextMinute(): number {
  return MINUTE_MS - (Date.now() % MINUTE_MS);
}

export function dayBefore(date: CalendarDate): CalendarDate {
  return daysAfter(date, -1);
}

export function daysAfter(date: CalendarDate, days: number): CalendarDate {
  return dateAt(new Date(midnightOf(date).getTime() + days * DAY_MS));
}

/** How many of the player's midnights lie between two moments. Negative if `later` is on an earlier date. */
export function localDaysBetween(earlier: Date, later: Date): number {
  return (localMidnight(later) - localMidnight(earlier)) / DAY_MS;
}

/** Every date of the month that is `monthsBack` before this date's. */
export function datesOfMonth(date: CalendarDate, monthsBack: number): CalendarDate[] {
  const day = midnightOf(date);
  day.setUTCMonth(day.getUTCMonth() - monthsBack, 1);
  const month = day.getUTCMonth();
  const dates: CalendarDate[] = [];
  for (; day.getUTCMonth() === month; day.setUTCDate(day.getUTCDate() + 1)) dates.push(dateAt(day));
  return dates;
}

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: CalendarDate): number {
  return (midnightOf(date).getUTCDay() + 6) % 7;
}

/** In UTC, where no clock change makes a day longer or shorter. */
function midnightOf(date: CalendarDate): Date {
  return new Date(`${date}T00:00:00Z`);
}

/** The same for a moment's date on the player's clock, in milliseconds. */
function localMidnight(moment: Date): number {
  return Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
}

function dateAt(moment: Date): CalendarDate {
  return moment.toISOString().slice(0, 'YYYY-MM-DD'.length);
}
