import { type Selection, select } from '../../../statistics/selection.js';
import type { SettingStatistics } from '../../../statistics/statistics.js';
import { statisticsLines } from '../../../wording/statistics.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { FilteredPage } from './filtered-page.js';
import { GameList } from './game-list.js';
import { gapOn, type PageHandlers } from './page.js';

/** The totals of the chosen settings, above a list of the games that pass the filter. */
export class GamesPage extends FilteredPage {
  readonly name = 'games';
  readonly shortcuts: PageHandlers = {
    result: () => this.showWithNext('result'),
    period: () => this.showWithNext('period'),
  };
  private list: GameList | undefined;

  override get handlers(): PageHandlers {
    return { ...super.handlers, ...this.list?.handlers, order: () => this.parts.filter.step('order') };
  }

  override footer(): Footer {
    return { ...this.list?.footer(), ...super.footer() };
  }

  open(): void {
    const { statistics, selection } = this.parts.filter;
    this.list = GameList.of(select(statistics?.games ?? [], selection), this.parts);
  }

  protected paintBody(canvas: Canvas, top: number, statistics: SettingStatistics): void {
    const { filter, look } = this.parts;
    const lines = statisticsLines(statistics, look.glyphs.bars);
    for (const [y, text] of lines.entries()) canvas.write(2, top + y, [{ text }]);
    const y = top + lines.length + gapOn(canvas);
    canvas.write(2, y, filter.buttons(['result', 'period', 'order']));
    if (this.list) this.list.paint(canvas, y + 1);
    else canvas.write(2, y + 1, [{ text: 'No game fits these choices.' }]);
  }

  private showWithNext(choice: keyof Selection): void {
    this.parts.host.show(this);
    this.parts.filter.step(choice);
  }
}
