import type { Rules } from '../../../game/rules.js';
import { bestForEachBbbv, type Records, recordsAmong } from '../../../statistics/records.js';
import { gamesUnder } from '../../../statistics/shelves.js';
import { describeRecords } from '../../../wording/statistics.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { FilteredPage } from './filtered-page.js';
import type { Shown } from './game-filter.js';
import { GameList } from './game-list.js';
import { gapOn, type PageHandlers } from './page.js';

/** The records under one set of rules, and the best time for each 3BV. */
export class BestPage extends FilteredPage {
  readonly name = 'best';
  readonly title = 'Best';
  private records: Records = {};
  private list: GameList | undefined;

  override get handlers(): PageHandlers {
    return {
      ...super.handlers,
      ...this.list?.handlers,
      rules: () => this.parts.filter.stepRules({ skipsAll: true }),
    };
  }

  override footer(): Footer {
    return { ...this.list?.footer(), ...super.footer() };
  }

  open(): void {
    const { shown } = this.parts.filter;
    const games = shown ? gamesUnder(shown.ruleSets[0], shown.counted) : [];
    this.records = recordsAmong(games);
    this.list = GameList.of(bestForEachBbbv(games), this.parts);
  }

  protected override rulesShown({ ruleSets }: Shown): readonly Rules[] {
    return ruleSets.slice(0, 1);
  }

  protected paintBody(canvas: Canvas, top: number, { shelf }: Shown): void {
    if (!this.list) {
      canvas.write(2, top, [{ text: 'No win has set a record yet.' }]);
      return;
    }
    const gap = gapOn(canvas);
    const caption = `${shelf.mine ? 'Your' : 'Their'} best time for each 3BV, the clicks that a board takes without flags:`;
    canvas.write(2, top, [{ text: `Best      ${describeRecords(this.records)}` }]);
    canvas.write(2, top + 1 + gap, [{ text: caption }]);
    this.list.paint(canvas, top + 2 + gap);
  }
}
