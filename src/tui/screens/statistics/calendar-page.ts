import {
  type CalendarDate,
  datesOfMonth,
  daysAfter,
  localDate,
  msToNextMinute,
  weekdayOf,
} from '../../../calendar/dates.js';
import { clamp } from '../../../game/geometry.js';
import { type DailyStatistics, dailyStatisticsOf } from '../../../statistics/streaks.js';
import type { Day, DayState } from '../../../storage/daily/calendar.js';
import type { History } from '../../../storage/history/history.js';
import { dailyLines, describeChosenDay } from '../../../wording/daily.js';
import { wrap } from '../../../wording/text.js';
import { listHandlers } from '../../keys/movement.js';
import type { Canvas, Span, Style } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { paintFrame } from '../../widgets/frames.js';
import { gapOn, type Page, type PageHandlers, type PageParts } from './page.js';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const DAY_WIDTH = 5;
const MONTH_WIDTH = DAY_WIDTH * WEEKDAYS.length;
const MARGIN = 2;
const BETWEEN_MONTHS = 4;
/** A month takes a row for its name, one for the weekdays and six for its weeks. */
const MONTH_ROWS = 8;

interface Mark {
  readonly glyph: string;
  readonly style: Style;
}

/** The daily boards' first attempts, as a calendar from which any day up to today can be played. */
export class CalendarPage implements Page {
  readonly name = 'calendar';
  readonly title = 'Daily';
  private days: readonly Day[] | undefined;
  private chosenDate: CalendarDate | undefined;

  constructor(private readonly parts: PageParts) {}

  /** No day can be chosen or played before the calendar is on screen. */
  get handlers(): PageHandlers {
    if (!this.days) return {};
    return {
      ...listHandlers(
        (days) => this.moveBy(days),
        () => WEEKDAYS.length,
      ),
      'next-settings': () => this.turn(1),
      'previous-settings': () => this.turn(-1),
      review: () => this.parts.navigation.playDaily(this.chosen),
    };
  }

  load({ days }: History): void {
    this.days = days;
  }

  /** A frame each minute brings in the new day at midnight. */
  nextTickMs(): number {
    return msToNextMinute();
  }

  footer(): Footer {
    return { review: 'play', previous: 'day', 'previous-settings': 'month' };
  }

  /** The chosen day is today, until the player chooses another. */
  private get chosen(): CalendarDate {
    const today = localDate();
    return this.chosenDate && this.chosenDate < today ? this.chosenDate : today;
  }

  /** Chooses the same day in another month, or the last day of a shorter one. */
  private turn(months: number): void {
    const dates = datesOfMonth(this.chosen, -months);
    this.choose(dates[Math.min(this.dayOfMonth, dates.length - 1)]);
  }

  /** Home and End move by infinitely many days, which stops at that end of the month. */
  private moveBy(days: number): void {
    const { chosen, dayOfMonth } = this;
    const lastDay = datesOfMonth(chosen, 0).length - 1;
    this.choose(
      daysAfter(chosen, Number.isFinite(days) ? days : clamp(days, -dayOfMonth, lastDay - dayOfMonth)),
    );
  }

  paint(whole: Canvas): void {
    const canvas = paintFrame(whole, 'Daily board', this.parts.look, 0);
    const gap = gapOn(canvas);
    const daily = dailyStatisticsOf(this.days ?? [], localDate());
    const lines = dailyLines(daily).map((text) => ({ text }));
    const summary = canvas.height >= lines.length + MONTH_ROWS ? lines : lines.slice(-1);
    for (const [y, line] of summary.entries()) canvas.write(MARGIN, gap + y, [line]);
    const top = summary.length + 2 * gap;
    const months = Math.max(
      1,
      Math.floor((canvas.width - MARGIN + BETWEEN_MONTHS) / (MONTH_WIDTH + BETWEEN_MONTHS)),
    );
    for (let index = 0; index < months; index++) {
      const dates = datesOfMonth(this.chosen, months - 1 - index);
      this.paintMonth(canvas, MARGIN + index * (MONTH_WIDTH + BETWEEN_MONTHS), top, dates, daily);
    }
    canvas.write(MARGIN, top + MONTH_ROWS + gap, this.legend());
    const chosen = describeChosenDay(daily.dayOn(this.chosen), daily.today.date);
    for (const [y, text] of wrap(chosen, canvas.width - MARGIN).entries())
      canvas.write(MARGIN, top + MONTH_ROWS + 2 * gap + 1 + y, [{ text }]);
  }

  /** It counts from 0. */
  private get dayOfMonth(): number {
    return datesOfMonth(this.chosen, 0).indexOf(this.chosen);
  }

  private choose(date: CalendarDate): void {
    this.chosenDate = date < localDate() ? date : undefined;
  }

  private paintMonth(
    canvas: Canvas,
    left: number,
    top: number,
    dates: readonly CalendarDate[],
    { today, dayOn }: DailyStatistics,
  ): void {
    const { theme } = this.parts.look;
    const [year, month] = dates[0].split('-');
    const weekdays = WEEKDAYS.map((name) => name.padEnd(DAY_WIDTH)).join('');
    canvas.write(left + 1, top, [{ text: `${MONTHS[Number(month) - 1]} ${year}`, style: theme.key }]);
    canvas.write(left + 1, top + 1, [{ text: weekdays, style: theme.muted }]);
    const firstWeekday = weekdayOf(dates[0]);
    for (const [index, date] of dates.entries()) {
      const week = Math.floor((firstWeekday + index) / WEEKDAYS.length);
      const { glyph, style } = this.markOf(dayOn(date).state);
      const text = `${String(index + 1).padStart(3)}${glyph}`;
      const onClick = date <= today.date ? (): void => this.parts.navigation.playDaily(date) : undefined;
      canvas.write(left + weekdayOf(date) * DAY_WIDTH, top + 2 + week, [
        { text, style: date === this.chosen ? theme.selected : style, onClick },
      ]);
    }
  }

  private legend(): Span[] {
    const meanings = [
      ['won', 'won'],
      ['helped', 'won with help'],
      ['lost', 'lost or given up'],
      ['unfinished', 'unfinished'],
    ] as const;
    return meanings.flatMap(([state, meaning]) => {
      const { glyph, style } = this.markOf(state);
      return [
        { text: ` ${glyph} `, style },
        { text: ` ${meaning}  `, style: this.parts.look.theme.muted },
      ];
    });
  }

  private markOf(state: DayState): Mark {
    const { theme, glyphs } = this.parts.look;
    const lost = { glyph: glyphs.cells['wrong-flag'], style: theme.danger };
    const marks: Record<DayState, Mark> = {
      unplayed: { glyph: ' ', style: theme.muted },
      unfinished: { glyph: '-', style: theme.field },
      won: { glyph: glyphs.safe, style: theme.safe },
      helped: { glyph: '~', style: theme.cited },
      lost,
      abandoned: lost,
      unreadable: { glyph: '?', style: theme.muted },
    };
    return marks[state];
  }
}
