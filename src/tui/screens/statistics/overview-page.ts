import { localDate } from '../../../calendar/dates.js';
import { clamp } from '../../../game/geometry.js';
import { formsOn, todayAmong } from '../../../statistics/overview.js';
import { dailyStatisticsOf } from '../../../statistics/streaks.js';
import type { History } from '../../../storage/history/history.js';
import { describeToday } from '../../../wording/daily.js';
import { capitalised } from '../../../wording/grammar.js';
import { describeDaysPlay, FORM_HEADING, formLines, NO_GAMES } from '../../../wording/statistics.js';
import { wrap } from '../../../wording/text.js';
import { listHandlers } from '../../keys/movement.js';
import type { Canvas, Span } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import { gapOn, type Page, type PageHandlers, type PageParts } from './page.js';

const MARGIN = 2;
const LABEL_WIDTH = 10;

/** How today went, the player's form on each size of board, and the daily streak. */
export class OverviewPage implements Page {
  readonly name = 'overview';
  readonly title = 'Overview';
  private history: History | undefined;
  private today = '';
  private forms: readonly string[] = [];
  private firstLine = 0;
  private hiddenLines = 0;

  readonly handlers: PageHandlers = listHandlers(
    (lines) => {
      this.firstLine = clamp(this.firstLine + lines, 0, this.hiddenLines);
    },
    () => 1,
  );

  constructor(private readonly parts: PageParts) {}

  load(history: History): void {
    this.history = history;
    this.today = describeDaysPlay(todayAmong(history.games, Date.now()));
    this.forms = formsOn(this.parts.filter.shelves).flatMap(formLines);
  }

  footer(): Footer {
    return { games: 'games', progress: 'charts' };
  }

  paint(canvas: Canvas): void {
    const { theme, glyphs } = this.parts.look;
    const { games = [], days = [] } = this.history ?? {};
    if (games.length + days.length === 0) {
      paintParagraphs(canvas, [NO_GAMES], 2);
      return;
    }
    const gap = gapOn(canvas);
    const { today, streak } = dailyStatisticsOf(days, localDate());
    const labelled = (label: string, text: string): Span[] => [
      { text: label.padEnd(LABEL_WIDTH), style: theme.key },
      { text },
    ];
    const todayLines = wrap(capitalised(this.today), canvas.width - MARGIN - LABEL_WIDTH);
    const summary = [
      ...todayLines.map((text, index) => labelled(index === 0 ? 'Today' : '', text)),
      labelled('Daily', capitalised(describeToday(today, streak))),
    ];
    for (const [y, line] of summary.entries()) canvas.write(MARGIN, gap + y, line);

    const top = summary.length + 2 * gap;
    canvas.write(MARGIN, top, [{ text: FORM_HEADING, style: theme.muted }]);
    this.hiddenLines = Math.max(0, top + 1 + this.forms.length - canvas.height);
    for (const [y, text] of this.forms.slice(this.firstLine).entries())
      canvas.write(MARGIN, top + 1 + y, [{ text }]);
    if (this.firstLine < this.hiddenLines) canvas.put(0, canvas.height - 1, glyphs.arrows.down, theme.lit);
  }
}
