import { localDate } from '../../../calendar/dates.js';
import { formsOn, todayAmong } from '../../../statistics/overview.js';
import { dailyStatisticsOf } from '../../../statistics/streaks.js';
import type { History } from '../../../storage/history/history.js';
import { describeToday } from '../../../wording/daily.js';
import { capitalised } from '../../../wording/grammar.js';
import { describeDaysPlay, FORM_HEADING, formLines, NO_GAMES } from '../../../wording/statistics.js';
import { listHandlers } from '../../keys/movement.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import type { Group } from '../../widgets/frames.js';
import { FramedPages, paintFrame } from '../../widgets/frames.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import type { SpanLine } from '../../widgets/wrap-spans.js';
import { wrapSpans } from '../../widgets/wrap-spans.js';
import type { Page, PageHandlers, PageParts } from './page.js';

/** How today went, the player's form on each size of board, and the daily streak. */
export class OverviewPage implements Page {
  readonly name = 'overview';
  readonly title = 'Overview';
  private history: History | undefined;
  private today = '';
  private forms: readonly string[] = [];
  private readonly pages: FramedPages;
  readonly handlers: PageHandlers;

  constructor(private readonly parts: PageParts) {
    this.pages = new FramedPages(parts.look);
    this.handlers = listHandlers(this.pages.turn, () => 1);
  }

  load(history: History): void {
    this.history = history;
    this.today = describeDaysPlay(todayAmong(history.games, Date.now()));
    this.forms = formsOn(this.parts.filter.shelves).flatMap(formLines);
  }

  footer(): Footer {
    return { games: 'list' };
  }

  paint(canvas: Canvas): void {
    const { look } = this.parts;
    const { games = [], days = [] } = this.history ?? {};
    if (games.length + days.length === 0) {
      paintParagraphs(paintFrame(canvas, this.title, look), [NO_GAMES], 2);
      return;
    }
    const { today, streak } = dailyStatisticsOf(days, localDate());
    const sentence = (title: string, text: string): Group => ({
      title,
      lines: (width) => wrapSpans([{ text: capitalised(text) }], width),
    });
    // In a narrow window the figures matter more than their columns.
    const fitted = (text: string, width: number): string =>
      FORM_HEADING.length > width ? text.trim().replace(/ {2,}/g, '  ') : text;
    const table = (width: number): SpanLine[] => [
      [{ text: fitted(FORM_HEADING, width), style: look.theme.muted }],
      ...this.forms.map((text) => [{ text: fitted(text, width) }]),
    ];
    this.pages.paint(canvas, [
      sentence('Today', this.today),
      sentence('Daily board', describeToday(today, streak)),
      { title: 'Your form', lines: table },
    ]);
  }
}
