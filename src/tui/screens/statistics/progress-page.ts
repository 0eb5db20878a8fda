import { within } from '../../../statistics/selection.js';
import { type Trend, type Trends, trendsOf } from '../../../statistics/trends.js';
import { percent, seconds, twoDecimals } from '../../../wording/figures.js';
import type { Look } from '../../look/look.js';
import type { Canvas } from '../../terminal/canvas.js';
import { type Chart, paintChart } from '../../widgets/chart.js';
import { FilteredPage } from './filtered-page.js';
import type { Shown } from './game-filter.js';
import type { PageHandlers } from './page.js';

const asPercent = (share: number): string => percent(share, 0);

interface ChartKind {
  readonly trend: keyof Trends;
  readonly name: string;
  /** What each point is. */
  readonly of: string;
  readonly best: Chart['best'];
  format(value: number): string;
}

const CHARTS: readonly ChartKind[] = [
  { trend: 'timeMs', name: 'Time', of: 'win', best: 'lowest', format: seconds },
  { trend: 'speed', name: '3BV/s', of: 'win', best: 'highest', format: twoDecimals },
  { trend: 'winRate', name: 'Win rate', of: 'game', best: 'highest', format: asPercent },
];
/** The usual charts have nothing to show until a game is won. */
const CHARTS_BEFORE_A_WIN: readonly ChartKind[] = [
  { trend: 'cleared', name: 'Cleared', of: 'game', best: 'highest', format: asPercent },
];

/** Charts of times, speed and win rate over the games of a period that pass the filter. */
export class ProgressPage extends FilteredPage {
  readonly name = 'progress';
  readonly title = 'Charts';
  private trends: Trends | undefined;

  override get handlers(): PageHandlers {
    return { ...super.handlers, period: () => this.parts.filter.step('period') };
  }

  open(): void {
    const { shown, selection } = this.parts.filter;
    this.trends = shown && trendsOf(within(selection.period, shown.counted));
  }

  protected paintBody(canvas: Canvas, top: number, { counted, ranked }: Shown): void {
    const { filter, look } = this.parts;
    const { theme, glyphs } = look;
    const legend = `  Each ${glyphs.dot} is a game and ${glyphs.playhead} the best. The line is a rolling average.`;
    const chartsTop = Math.max(top, 2);
    canvas.write(2, chartsTop - 1, [...filter.buttons(['period']), { text: legend, style: theme.muted }]);

    const hasNoWin = counted.length > 0 && !counted.some(({ outcome }) => outcome === 'won');
    const charts = hasNoWin
      ? CHARTS_BEFORE_A_WIN
      : CHARTS.filter(({ trend }) => trend !== 'winRate' || ranked.length > 0);
    const yOf = (index: number): number =>
      chartsTop + Math.ceil((index * (canvas.height - chartsTop)) / charts.length);
    for (const [index, kind] of charts.entries()) {
      const trend = this.trends?.[kind.trend];
      if (trend)
        paintTrend(canvas, { top: yOf(index), height: yOf(index + 1) - yOf(index) }, kind, trend, look);
    }
  }
}

function paintTrend(
  canvas: Canvas,
  { top, height }: { top: number; height: number },
  { trend: key, name, of, format, best }: ChartKind,
  trend: Trend,
  look: Look,
): void {
  canvas.write(2, top, [
    { text: name.padEnd(10), style: look.theme.key },
    { text: describeTrend(trend, of, format), style: look.theme.muted },
  ]);
  if (trend.values.length === 0 || height < 2) return;
  const chart: Chart = {
    curve: trend.averages,
    starts: trend.starts,
    dots: key === 'winRate' ? [] : trend.values,
    best,
    range: format === asPercent ? [0, 1] : undefined,
    label: format,
  };
  paintChart(canvas, { x: 0, y: top + 1, width: canvas.width - 1, height: height - 1 }, chart, look);
}

function describeTrend({ averages, window }: Trend, noun: string, format: (value: number) => string): string {
  const { length } = averages;
  if (length === 0) return `No ranked ${noun} to show.`;
  const games = length === 1 ? `in the only ${noun}` : `over the last ${Math.min(length, window)} ${noun}s`;
  const now = `${format(averages[length - 1])} ${games}`;
  return length < 2 * window
    ? now
    : `${now}; ${format(averages[window - 1])} in the first ${window} of ${length}`;
}
