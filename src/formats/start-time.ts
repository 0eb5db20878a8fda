// When a replay's game began, as an ISO timestamp. A date that makes no sense is no date, and costs the game nothing.
import { dateProblem } from '../calendar/dates.js';

const END_OF_YEAR_9999 = Date.UTC(10_000, 0);
const DAY_FIRST = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})\.(?<time>\d\d?:\d\d?:\d\d?)/;
const YEAR_FIRST = /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d|\?\?)[T ](?<time>\d\d:\d\d:\d\d)/;
/** After the time and any fraction of a second. */
const ZONE =
  /:\d\d(?:[.,:]\d+)? ?(?:Z|(?:UTC|GMT)?(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?|UTC|GMT)$/i;

export function startAtUnixMs(timeMs: number): string | undefined {
  return timeMs >= 1000 && timeMs < END_OF_YEAR_9999 ? new Date(timeMs).toISOString() : undefined;
}

/** From the year down to the second, in the machine's zone unless an `offset` such as +02:00 is given. */
export function startAtLocalTime(fields: readonly number[], offset = ''): string | undefined {
  const [year, month, day, hour, minute, second] = fields.map((field) => String(field).padStart(2, '0'));
  const date = `${year}-${month}-${day}`;
  return dateProblem(date)
    ? undefined
    : startAtUnixMs(Date.parse(`${date}T${hour}:${minute}:${second}${offset}`));
}

/** Arbiter's `17.4.2018.19:45:57:5503`, an ISO date and time, or Unix seconds. An unknown day is its month's first. */
export function startInText(text: string): string | undefined {
  if (/^\d+$/.test(text)) return startAtUnixMs(Number(text) * 1000);
  const fields = (DAY_FIRST.exec(text) ?? YEAR_FIRST.exec(text))?.groups;
  if (!fields) return undefined;
  const { year, month, day, time } = fields;
  return startAtLocalTime(
    [year, month, day.replace('??', '1'), ...time.split(':')].map(Number),
    offsetIn(text),
  );
}

/** Empty if the text names no zone. */
function offsetIn(text: string): string {
  const zone = ZONE.exec(text)?.groups;
  if (!zone) return '';
  const { sign = '+', hours = '0', minutes = '00' } = zone;
  return `${sign}${hours.padStart(2, '0')}:${minutes}`;
}
