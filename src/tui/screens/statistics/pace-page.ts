import { type Pace, timeOf } from '../../../solver/review/pace.js';
import { paceGameIds } from '../../../statistics/statistics.js';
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
import type { Shown } from './game-filter.js';

/** Where the time went in the latest games that pass the filter. */
export class PacePage extends FilteredPage {
  readonly name = 'pace';
  readonly title = 'Pace';
  private readonly found = new WeakMap<Shown, Pace>();
  private readonly work = new BackgroundWork(this.parts.host);

  open(): void {
    const { shown } = this.parts.filter;
    if (shown) void this.read(shown);
  }

  private async read(shown: Shown): Promise<void> {
    if (this.found.has(shown)) return;
    const { jobs, folders } = this.parts;
    const pace = await this.work.run(
      () => 'Going through your latest games...',
      (options) => jobs.run('storedPace', { folders, ids: paceGameIds(shown.games) }, options),
    );
    if (pace) this.found.set(shown, pace);
  }

  close(): void {
    this.work.stop();
  }

  protected paintBody(canvas: Canvas, top: number, shown: Shown): void {
    const pace = this.found.get(shown);
    const width = canvas.width - 2;
    const lines = pace ? this.linesFor(pace, shown.shelf.mine, width) : [[{ text: this.work.status ?? '' }]];
    const fitting = top + lines.length <= canvas.height ? lines : lines.filter(({ length }) => length > 0);
    for (const [y, line] of fitting.entries()) canvas.write(2, top + y, line);
  }

  private linesFor(pace: Pace, mine: boolean, width: number): SpanLine[] {
    const { look } = this.parts;
    const sentence = (text: string, style?: Style): SpanLine[] => wrapSpans([{ text, style }], width);
    if (pace.games === 0) return sentence(NO_PACE);
    const bars = PACE_NAMES.map(([kind, name]) => {
      const note = `${seconds(pace.ms[kind] / pace.games).padStart(8)}   ${describeEach(pace, kind)}`;
      const share = pace.ms[kind] / (timeOf(pace) || 1);
      return labelledBar({ label: name, share, note: note.trimEnd(), style: look.theme.lit }, width, look);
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
