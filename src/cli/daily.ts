import type { CalendarDate } from '../game/dates.js';
import { dailyPlan } from '../session/daily-plan.js';
import type { Launch } from '../session/launch.js';
import type { Folders } from '../storage/folders.js';
import { isAtTerminal, launchOf } from './front-end-choice.js';
import type { DisplayOptions } from './options.js';
import { warn } from './output.js';

export interface DailyOptions extends DisplayOptions {
  readonly date?: CalendarDate;
}

export function daily(options: DailyOptions, folders: Folders): Launch {
  const planned = dailyPlan({ folders, report: warn, date: options.date, piped: !isAtTerminal() });
  return launchOf({ kind: 'plan', ...planned }, options);
}
