import { type Measure, measures } from '../../../statistics/records.js';
import type { SettingStatistics } from '../../../statistics/statistics.js';
import { MEASURE_NAMES } from '../../../wording/results.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { FilteredPage } from './filtered-page.js';
import { GameList } from './game-list.js';
import { gapOn, type PageHandlers } from './page.js';

/** The best wins with the chosen settings, by one measure at a time. */
export class BestPage extends FilteredPage {
  readonly name = 'best';
  readonly shortcuts: PageHandlers = { order: () => this.parts.host.show(this) };
  private measure: Measure = 'time';
  private list: GameList | undefined;

  override get handlers(): PageHandlers {
    return { ...super.handlers, ...this.list?.handlers, order: () => this.stepMeasure() };
  }

  override footer(): Footer {
    return { ...this.list?.footer(), order: 'order', ...super.footer() };
  }

  open(): void {
    this.list = GameList.of(this.parts.filter.statistics?.best[this.measure] ?? [], this.parts);
  }

  protected paintBody(canvas: Canvas, top: number, statistics: SettingStatistics): void {
    canvas.write(2, top, [{ text: describeBest(statistics, this.measure) }]);
    this.list?.paint(canvas, top + 1 + gapOn(canvas));
  }

  private stepMeasure(): void {
    this.measure = measures[(measures.indexOf(this.measure) + 1) % measures.length];
    this.open();
  }
}

function describeBest({ best, imported, mine }: SettingStatistics, measure: Measure): string {
  const name = MEASURE_NAMES[measure];
  return best[measure].length > 0
    ? `${mine ? 'Your' : 'Their'} best ${imported ? 'imported' : 'ranked'} wins, by ${name}.`
    : `No win has set a record for ${name} yet.`;
}
