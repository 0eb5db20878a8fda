import { type CalendarDate, localDate } from '../calendar/dates.js';
import type { PlayRules } from '../game/rules.js';
import { settingsWith } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { dailyBoard } from '../solver/daily/daily-board.js';
import { dailySize } from '../solver/daily/schedule.js';
import { DailyCalendar, isOpenForAttempt } from '../storage/daily/calendar.js';
import type { Report } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { claimGame } from '../storage/games/claim.js';
import { type DailyStanding, dailyNotice } from '../wording/daily.js';
import { type Plan, resumedPlan, withPlayRules } from './plans.js';

export interface DailyRequest {
  readonly folders: Folders;
  readonly report: Report;
  /** Today's unless given. */
  readonly date?: CalendarDate;
  /** Its game would not be stored, so it cannot count. */
  readonly piped?: boolean;
  readonly rules?: Partial<Pick<PlayRules, 'quickNumbers'>>;
}

export interface DailyPlan {
  readonly plan: Plan;
  /** Whether this game counts, and if not, why. */
  readonly notice: string;
}

/**
 * Resumes the date's first attempt, starts it, or starts practice. A resumed game is claimed, so the plan must be
 * played.
 */
export function dailyPlan({ folders, report, piped, rules, date = localDate() }: DailyRequest): DailyPlan {
  const day = new DailyCalendar(folders, report).checkedDay(date);
  const planned = (plan: Plan, standing: DailyStanding): DailyPlan => ({
    plan: withPlayRules(plan, { quickNumbers: rules?.quickNumbers }),
    notice: dailyNotice(day, standing),
  });

  if (day.attempt?.outcome === 'unfinished') {
    const resumed = resumeAttempt(folders, report, day.attempt.gameId);
    return resumed ? planned(resumed, 'resumed') : planned(freshPlan(date, 'loaded'), 'held');
  }
  if (day.state !== 'unplayed') return planned(freshPlan(date, 'loaded'), 'played');
  if (!isOpenForAttempt(date)) return planned(freshPlan(date, 'loaded'), 'not-today');
  return piped ? planned(freshPlan(date, 'loaded'), 'piped') : planned(freshPlan(date, 'daily'), 'first');
}

/** Nothing if another copy has it. */
function resumeAttempt(folders: Folders, report: Report, gameId: string): Plan | undefined {
  try {
    return resumedPlan(claimGame(folders, report, gameId));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function freshPlan(date: CalendarDate, origin: 'daily' | 'loaded'): Plan {
  const { layout, start, grade } = dailyBoard(date);
  const settings = settingsWith(dailySize, { grade });
  return { settings, seed: '', layout, start, origin, daily: date };
}
