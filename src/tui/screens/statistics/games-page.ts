import { type Selection, select } from '../../../statistics/selection.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import { statisticsLines } from '../../../wording/statistics.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { FilteredPage } from './filtered-page.js';
import { GameList } from './game-list.js';
import { gapOn, type PageHandlers } from './page.js';

const LEAST_LIST_ROWS = 5;

/** The totals of the chosen size and rules, above a list of the games that pass the filter. */
export class GamesPage extends FilteredPage {
  readonly name = 'games';
  readonly title = 'Games';
  readonly shortcuts: PageHandlers = {
    result: () => this.showWithNext('result'),
    period: () => this.showWithNext('period'),
    order: () => this.showWithNext('order'),
  };
  private totals: readonly string[] = [];
  private list: GameList | undefined;

  override get handlers(): PageHandlers {
    return { ...super.handlers, ...this.list?.handlers };
  }

  override footer(): Footer {
    return { ...this.list?.footer(), ...super.footer() };
  }

  open(): void {
    const { shown, selection } = this.parts.filter;
    this.list = GameList.of(
      select(shown?.games ?? [], selection),
      this.parts,
      (shown?.ruleSets.length ?? 0) > 1,
    );
    this.totals = shown ? statisticsLines(shown, shown.ruleSets, this.parts.look.glyphs.bars) : [];
  }

  protected override get replay(): GameSummary | undefined {
    const chosen = this.list?.selectedGame;
    return chosen?.imported ? chosen : super.replay;
  }

  protected paintBody(canvas: Canvas, top: number): void {
    const { filter } = this.parts;
    const lines = this.totals.slice(0, Math.max(1, canvas.height - top - LEAST_LIST_ROWS));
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
