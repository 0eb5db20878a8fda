// When a replay's game began, as an ISO timestamp. A date that makes no sense is no date, and costs the game nothing.
import { dateProblem } from '../calendar/dates.js';

const END_OF_YEAR_9999 = Date.UTC(10_000, 0);
const DAY_FIRST = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})\.(?<time>\d\d?:\d\d?:\d\d?)/;
const YEAR_FIRST = /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)[T ](?<time>\d\d:\d\d:\d\d)/;
const WITH_ZONE = /^\d{4}-.*T.*(?:Z|[+-]\d\d:\d\d)$/;

export function startAtUnixMs(timeMs: number): string | undefined {
  return timeMs >= 1000 && timeMs < END_OF_YEAR_9999 ? new Date(timeMs).toISOString() : undefined;
}

/** From the year down to the second, in the machine's zone. */
export function startAtLocalTime(fields: readonly number[]): string | undefined {
  const [year, month, day, hour, minute, second] = fields.map((field) => String(field).padStart(2, '0'));
  const date = `${year}-${month}-${day}`;
  return dateProblem(date) ? undefined : startAtUnixMs(Date.parse(`${date}T${hour}:${minute}:${second}`));
}

/** Arbiter's `17.4.2018.19:45:57:5503`, an ISO date and time, or Unix seconds. */
export function startInText(text: string): string | undefined {
  if (/^\d+$/.test(text)) return startAtUnixMs(Number(text) * 1000);
  if (WITH_ZONE.test(text)) return startAtUnixMs(Date.parse(text));
  const fields = (DAY_FIRST.exec(text) ?? YEAR_FIRST.exec(text))?.groups;
  if (!fields) return undefined;
  const { year, month, day, time } = fields;
  return startAtLocalTime([year, month, day, ...time.split(':')].map(Number));
}
