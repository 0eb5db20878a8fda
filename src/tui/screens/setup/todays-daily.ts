import { type CalendarDate, localDate } from '../../../game/dates.js';
import type { DailyCalendar } from '../../../storage/daily/calendar.js';
import { describeToday } from '../../../wording/daily.js';

/** Today's state and the streak, read again when the date changes. */
export class TodaysDaily {
  private known: { readonly date: CalendarDate; readonly text: string } | undefined;

  constructor(private readonly calendar: DailyCalendar) {}

  get text(): string {
    const { calendar } = this;
    const date = localDate();
    if (this.known?.date !== date)
      this.known = { date, text: describeToday(calendar.day(date), calendar.streak(date)) };
    return this.known.text;
  }
}
