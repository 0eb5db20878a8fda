import type { CalendarDate } from '../calendar/dates.js';
import { type PlayRules, playRuleNames } from '../game/rules.js';
import { dailyGrade } from '../solver/daily/schedule.js';
import type { DailyStatistics } from '../statistics/streaks.js';
import type { DailyAttempt } from '../storage/daily/attempts.js';
import type { Day, DayState } from '../storage/daily/calendar.js';
import { seconds } from './figures.js';
import { plural } from './grammar.js';
import { labelsOf } from './results.js';
import { namesOfRules } from './rules.js';

export interface DailyResult {
  readonly date: CalendarDate;
  readonly attempt: DailyAttempt;
  readonly practice: boolean;
  readonly paused: boolean;
  readonly resumed: boolean;
  readonly rules: PlayRules;
  /** Days in a row, up to this one. */
  readonly streak: number;
}

/** What decides whether a game on a daily board counts. */
export type DailyStanding = 'first' | 'resumed' | 'held' | 'played' | 'not-today' | 'piped';

export const ATTEMPT_KEPT = 'Your daily attempt is kept. Choose the daily board again to go on with it.';

export const NOT_FIRST_ATTEMPT = 'This board has had its first attempt in another game, so this is practice.';

export function dateHasChanged(date: CalendarDate): string {
  return `It is no longer ${date}, so this board is practice. Only today's counts.`;
}

export function dailyName(date: CalendarDate): string {
  return `Daily ${date}, ${dailyGrade(date)}`;
}

/** Two lines to paste to a friend. They name no cell, and no figure of the board itself. */
export function shareText({ date, attempt, practice, paused, resumed, rules, streak }: DailyResult): string {
  const run = streak > 1 ? `, ${streak} days in a row` : '';
  const labels = [...labelsOf({ ranked: !practice, paused, resumed }), ...namesOfRules(rules, playRuleNames)];
  const remark = labels.length > 0 ? ` (${labels.join(', ')})` : '';
  return [
    `Minesweeper daily ${date} (${dailyGrade(date)}): ${describeAttempt(attempt)}${remark}${run}`,
    `minesweeper-tui daily --date ${date}`,
  ].join('\n');
}

/** As in "won in 83.21 s" or "not played yet". */
export function describeDay({ state, attempt }: Day): string {
  if (attempt) return describeAttempt(attempt);
  return state === 'unplayed' ? 'not played yet' : 'its result cannot be read';
}

/** Short enough for one line of the size dialog. */
export function describeToday({ date, state, attempt }: Day, streak: number): string {
  const states: Record<DayState, string> = {
    unplayed: `not played yet (${dailyGrade(date)})`,
    unfinished: 'unfinished',
    won: `won in ${seconds(attempt?.timeMs ?? 0)}`,
    helped: 'won with help',
    lost: 'lost today',
    abandoned: 'given up today',
    unreadable: 'unreadable',
  };
  return streak > 0 ? `${states[state]}, streak ${streak}` : states[state];
}

export function dailyLines({ today, days, streak, bestStreak }: DailyStatistics): string[] {
  const wins = days.filter(({ state }) => state === 'won').length;
  return [
    `Today     ${today.date}, ${dailyGrade(today.date)}: ${describeDay(today)}`,
    `Played    ${plural(days.length, 'day')}, ${wins} won without help`,
    `Streak    ${streak} now, ${bestStreak} at best`,
  ];
}

const NO_GUESSING = 'This board needs no guessing.';

/** For the calendar, where the day can be played. */
export function describeChosenDay(day: Day, today: CalendarDate): string {
  const counts = day.state === 'unfinished' || (day.state === 'unplayed' && day.date === today);
  const worth = counts ? 'Your first attempt counts.' : 'Playing it now is practice.';
  return `${dailyName(day.date)}: ${describeDay(day)}. ${NO_GUESSING} ${worth}`;
}

export function dailyNotice(day: Day, standing: DailyStanding): string {
  const sentences: Record<DailyStanding, string> = {
    first: 'The first attempt counts.',
    resumed: 'Your first attempt goes on.',
    held: 'Practice: your first attempt is open in another copy of the program.',
    played: `Practice. Your first attempt: ${describeDay(day)}.`,
    'not-today': "Practice: only today's and tomorrow's boards count.",
    piped: 'Practice: a game on a pipe is not stored.',
  };
  return `${dailyName(day.date)}. ${sentences[standing]} ${NO_GUESSING}`;
}

function describeAttempt({ outcome, helped, timeMs, percentCleared }: DailyAttempt): string {
  const help = helped ? ' with help' : '';
  if (outcome === 'won') return `won${help} in ${seconds(timeMs)}`;
  return `${outcome}${help} after ${seconds(timeMs)}, ${percentCleared}% cleared`;
}
