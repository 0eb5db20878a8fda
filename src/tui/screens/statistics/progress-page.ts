import { type Period, within } from '../../../statistics/selection.js';
import type { SettingStatistics } from '../../../statistics/statistics.js';
import { type Trend, trendsOf } from '../../../statistics/trends.js';
import { percent, seconds, twoDecimals } from '../../../wording/figures.js';
import type { Look } from '../../look/look.js';
import type { Canvas } from '../../terminal/canvas.js';
import { paintChart } from '../../widgets/chart.js';
import { FilteredPage } from './filtered-page.js';
import type { PageHandlers } from './page.js';

const TALLEST_CHART = 10;
const LEGEND = 'Charts show a rolling average, and dots single games.';

const asPercent = (share: number): string => percent(share, 0);

const CHARTS = [
  { trend: 'timeMs', name: 'Time', of: 'win', format: seconds },
  { trend: 'speed', name: '3BV/s', of: 'win', format: twoDecimals },
  { trend: 'winRate', name: 'Win rate', of: 'game', format: asPercent },
] as const;
/** The usual charts have nothing to show until a game is won. */
const CHARTS_BEFORE_A_WIN = [{ trend: 'cleared', name: 'Cleared', of: 'game', format: asPercent }] as const;

/** Charts of times, speed and win rate over a period's ranked games with one set of settings. */
export class ProgressPage extends FilteredPage {
  readonly name = 'progress';

  override get handlers(): PageHandlers {
    return { ...super.handlers, period: () => this.parts.filter.step('period') };
  }

  protected paintBody(canvas: Canvas, top: number, statistics: SettingStatistics): void {
    const { filter, look } = this.parts;
    const legend = { text: `  ${LEGEND}`, style: look.theme.muted };
    const chartsTop = Math.max(top, 2);
    canvas.write(2, chartsTop - 1, [...filter.buttons(['period']), legend]);
    paintCharts(canvas, chartsTop, statistics, filter.selection.period, look);
  }
}

function paintCharts(
  canvas: Canvas,
  top: number,
  { ranked, imported, wins }: SettingStatistics,
  period: Period,
  look: Look,
): void {
  const { theme } = look;
  const trends = trendsOf(within(period, ranked));
  const offered = wins === 0 && ranked.length > 0 ? CHARTS_BEFORE_A_WIN : CHARTS;
  const charts = offered.filter(({ trend }) => !imported || trend !== 'winRate');
  const rowsEach = Math.min(TALLEST_CHART + 1, Math.floor((canvas.height - top) / charts.length));
  for (const [index, { trend: key, name, of, format }] of charts.entries()) {
    const trend = trends[key];
    const y = top + index * rowsEach;
    canvas.write(2, y, [
      { text: name.padEnd(10), style: theme.key },
      { text: describeTrend(trend, of, format), style: theme.muted },
    ]);
    if (trend.values.length === 0 || rowsEach < 2) continue;
    const isRate = key === 'winRate';
    const chart = {
      curve: trend.averages,
      starts: trend.starts,
      dots: isRate ? [] : trend.values,
      range: format === asPercent ? ([0, 1] as const) : undefined,
      label: key === 'timeMs' ? (timeMs: number): string => `${Math.round(timeMs / 1000)} s` : format,
    };
    paintChart(canvas, { x: 0, y: y + 1, width: canvas.width - 1, height: rowsEach - 1 }, chart, look);
  }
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
