import { type Pace, timeOf } from '../../../solver/review/pace.js';
import { recentGameIds, type SettingStatistics } from '../../../statistics/statistics.js';
import { seconds } from '../../../wording/figures.js';
import {
  describeEach,
  describeRecentGames,
  describeSaving,
  NO_PACE,
  PACE_NAMES,
} from '../../../wording/pace.js';
import { BackgroundWork } from '../../background-work.js';
import type { Canvas, Style } from '../../terminal/canvas.js';
import { labelledBar } from '../../widgets/bars.js';
import { type SpanLine, wrapSpans } from '../../widgets/wrap-spans.js';
import { FilteredPage } from './filtered-page.js';

/** Where the time went in the latest games with one set of settings. */
export class PacePage extends FilteredPage {
  readonly name = 'pace';
  private readonly found = new Map<SettingStatistics, Pace>();
  private readonly work = new BackgroundWork(this.parts.host);

  open(): void {
    const { statistics } = this.parts.filter;
    if (statistics) void this.read(statistics);
  }

  private async read(statistics: SettingStatistics): Promise<void> {
    if (this.found.has(statistics)) return;
    const { jobs, folders } = this.parts;
    const pace = await this.work.run(
      () => 'Going through your latest games...',
      (options) => jobs.run('storedPace', { folders, ids: recentGameIds(statistics) }, options),
    );
    if (pace) this.found.set(statistics, pace);
  }

  close(): void {
    this.work.stop();
  }

  protected paintBody(canvas: Canvas, top: number, statistics: SettingStatistics): void {
    const pace = this.found.get(statistics);
    const width = canvas.width - 2;
    const lines = pace ? this.linesFor(pace, statistics.mine, width) : [[{ text: this.work.status ?? '' }]];
    const shown = top + lines.length <= canvas.height ? lines : lines.filter(({ length }) => length > 0);
    for (const [y, line] of shown.entries()) canvas.write(2, top + y, line);
  }

  private linesFor(pace: Pace, mine: boolean, width: number): SpanLine[] {
    const { look } = this.parts;
    const sentence = (text: string, style?: Style): SpanLine[] => wrapSpans([{ text, style }], width);
    if (pace.games === 0) return sentence(NO_PACE);
    const bars = PACE_NAMES.map(([kind, name]) => {
      const note = `${seconds(pace.ms[kind] / pace.games).padStart(8)}   ${describeEach(pace, kind)}`;
      return labelledBar(name, pace.ms[kind] / (timeOf(pace) || 1), note.trimEnd(), width, look);
    });
    return [
      ...sentence(describeRecentGames(pace, mine)),
      [],
      ...bars,
      [],
      ...sentence(describeSaving(pace), look.theme.key),
    ];
  }
}
