import { type CalendarDate, weekdayOf } from '../../calendar/dates.js';
import type { Cell } from '../../game/geometry.js';
import type { Grade } from '../../game/rules.js';
import type { BoardSize } from '../../game/settings.js';

export const dailySize: BoardSize = { height: 16, width: 16, mines: 40 };
export const dailyStart: Cell = { row: 8, col: 8 };

const GRADES_FROM_MONDAY: readonly Grade[] = ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'evil'];

export function dailyGrade(date: CalendarDate): Grade {
  return GRADES_FROM_MONDAY[weekdayOf(date)];
}
