import { type CalendarDate, localDate } from '../../../calendar/dates.js';
import { type DayOn, streakOn } from '../../../statistics/streaks.js';
import { DailyCalendar } from '../../../storage/daily/calendar.js';
import type { Store } from '../../../storage/store.js';
import { describeToday } from '../../../wording/daily.js';

/** Today's state and the streak. */
export class TodaysDaily {
  text = '';
  private checkedOn: CalendarDate | undefined;

  constructor(private readonly store: Store) {}

  /** Reads only the dates' own files, which is quick enough for the first frame. */
  glance(): void {
    const calendar = this.newCalendar();
    this.checkedOn = undefined;
    this.describe((date) => calendar.day(date));
  }

  /** Checks any day that would end the streak, once for each date. Returns true if the text has changed. */
  check(): boolean {
    const { text } = this;
    if (this.checkedOn === localDate()) return false;
    this.checkedOn = localDate();
    this.describe(this.newCalendar().checkedIfNotWon);
    return this.text !== text;
  }

  private newCalendar(): DailyCalendar {
    return new DailyCalendar(this.store.folders, this.store.report);
  }

  private describe(dayOn: DayOn): void {
    const date = localDate();
    const today = dayOn(date);
    this.text = describeToday(
      today,
      streakOn(date, (other) => (other === date ? today : dayOn(other))),
    );
  }
}
