import type { CalendarDate } from '../calendar/dates.js';
import type { Cell } from '../game/geometry.js';
import { playRuleNames } from '../game/rules.js';
import { type BoardSize, isSameSize, levelOf, rankedBeginner, type Settings } from '../game/settings.js';
import { printable } from '../input/text.js';
import { kinds, type Origin } from '../storage/games/ranking.js';
import { dailyName } from './daily.js';
import { capitalised, plural } from './grammar.js';
import { namesOfRules } from './rules.js';

export function cellName({ row, col }: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

export function shortCellName({ row, col }: Cell): string {
  return `(${row + 1},${col + 1})`;
}

export function sizeName({ height, width, mines }: BoardSize): string {
  return `${height}x${width}, ${plural(mines, 'mine')}`;
}

export function boardName(size: BoardSize): string {
  if (isSameSize(size, rankedBeginner)) return 'Beginner 8x8';
  const level = levelOf(size);
  return level ? capitalised(level) : sizeName(size);
}

export function settingsName(settings: Settings): string {
  return [boardName(settings), ...namesOfRules(settings)].join(', ');
}

/** A given board's first-click rule is only a stand-in, so it is left out. */
export function gameName({
  settings,
  origin,
  daily,
}: {
  settings: Settings;
  origin: Origin;
  daily?: CalendarDate;
}): string {
  if (kinds[origin].chosenRules && !daily) return settingsName(settings);
  return [daily ? dailyName(daily) : boardName(settings), ...namesOfRules(settings, playRuleNames)].join(
    ', ',
  );
}

/** `person` is empty for replays that name nobody. */
export function byWhom(person: string): string {
  return person ? `by ${printable(person)}` : 'without a name';
}
