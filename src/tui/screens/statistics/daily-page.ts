import { type CalendarDate, datesOfMonth, localDate, weekdayOf } from '../../../game/dates.js';
import { type DailyStatistics, dailyStatisticsOf } from '../../../statistics/streaks.js';
import type { Day, DayState } from '../../../storage/daily/calendar.js';
import { dailyLines } from '../../../wording/daily.js';
import type { Look } from '../../look/look.js';
import type { Canvas, Span, Style } from '../../terminal/canvas.js';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const DAY_WIDTH = 5;
const MONTH_WIDTH = DAY_WIDTH * WEEKDAYS.length;
const MARGIN = 2;
const BETWEEN_MONTHS = 4;
/** A name, the weekdays and six weeks. */
const MONTH_ROWS = 8;

interface Mark {
  readonly glyph: string;
  readonly style: Style;
}

/** The daily boards' first attempts, as a calendar. */
export class DailyPage {
  private monthsBack = 0;

  constructor(
    private readonly days: readonly Day[],
    private readonly look: Look,
  ) {}

  /** No further than this month, or the one of the first attempt. */
  turn(months: number): void {
    const monthsBack = Math.max(0, this.monthsBack - months);
    const today = localDate();
    const firstPlayed = this.days.at(0)?.date ?? today;
    if (datesOfMonth(today, monthsBack).some((date) => date >= firstPlayed)) this.monthsBack = monthsBack;
  }

  paint(canvas: Canvas, gap: number): void {
    const daily = dailyStatisticsOf(this.days, localDate());
    const lines: Span[] = [
      { text: 'Daily board', style: this.look.theme.key },
      ...dailyLines(daily).map((text) => ({ text })),
    ];
    const summary = canvas.height >= lines.length + MONTH_ROWS ? lines : lines.slice(-1);
    for (const [y, line] of summary.entries()) canvas.write(MARGIN, gap + y, [line]);
    const top = summary.length + 2 * gap;
    const shown = canvas.width >= MARGIN + 2 * MONTH_WIDTH + BETWEEN_MONTHS ? [1, 0] : [0];
    for (const [index, back] of shown.entries()) {
      const dates = datesOfMonth(daily.today.date, this.monthsBack + back);
      this.paintMonth(canvas, MARGIN + index * (MONTH_WIDTH + BETWEEN_MONTHS), top, dates, daily);
    }
    canvas.write(MARGIN, top + MONTH_ROWS + gap, this.legend());
  }

  private paintMonth(
    canvas: Canvas,
    left: number,
    top: number,
    dates: readonly CalendarDate[],
    { today, dayOn }: DailyStatistics,
  ): void {
    const { theme } = this.look;
    const [year, month] = dates[0].split('-');
    const weekdays = WEEKDAYS.map((name) => name.padEnd(DAY_WIDTH)).join('');
    canvas.write(left + 1, top, [{ text: `${MONTHS[Number(month) - 1]} ${year}`, style: theme.key }]);
    canvas.write(left + 1, top + 1, [{ text: weekdays, style: theme.muted }]);
    const firstWeekday = weekdayOf(dates[0]);
    for (const [index, date] of dates.entries()) {
      const week = Math.floor((firstWeekday + index) / WEEKDAYS.length);
      const { glyph, style } = this.markOf(dayOn(date).state);
      const text = `${String(index + 1).padStart(3)}${glyph}`;
      const isToday = date === today.date;
      canvas.write(left + weekdayOf(date) * DAY_WIDTH, top + 2 + week, [
        { text, style: isToday ? theme.selected : style },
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
        { text: ` ${meaning}  `, style: this.look.theme.muted },
      ];
    });
  }

  private markOf(state: DayState): Mark {
    const { theme, glyphs } = this.look;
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
