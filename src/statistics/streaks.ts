import { type CalendarDate, dayBefore } from '../calendar/dates.js';
import type { Day } from '../storage/daily/calendar.js';

export type DayOn = (date: CalendarDate) => Day;

/** Days in a row won without help. A board that is still to be finished today does not break the run. */
export function streakOn(today: CalendarDate, dayOn: DayOn): number {
  const { state } = dayOn(today);
  return winsUpTo(state === 'unplayed' || state === 'unfinished' ? dayBefore(today) : today, dayOn);
}

export function winsUpTo(last: CalendarDate, dayOn: DayOn): number {
  let streak = 0;
  for (let date = last; dayOn(date).state === 'won'; date = dayBefore(date)) streak++;
  return streak;
}

export interface DailyStatistics {
  readonly today: Day;
  readonly days: readonly Day[];
  readonly dayOn: DayOn;
  readonly streak: number;
  readonly bestStreak: number;
}

/** `days` are those that had an attempt, oldest first. */
export function dailyStatisticsOf(days: readonly Day[], today: CalendarDate): DailyStatistics {
  const byDate = new Map(days.map((day) => [day.date, day]));
  const dayOn: DayOn = (date) => byDate.get(date) ?? { date, state: 'unplayed' };
  const runTo = new Map<CalendarDate, number>();
  for (const { date, state } of days) {
    if (state === 'won') runTo.set(date, 1 + (runTo.get(dayBefore(date)) ?? 0));
  }
  return {
    today: dayOn(today),
    days,
    dayOn,
    streak: streakOn(today, dayOn),
    bestStreak: Math.max(0, ...runTo.values()),
  };
}
