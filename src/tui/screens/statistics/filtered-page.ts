import type { Rules } from '../../../game/rules.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import { NO_GAMES } from '../../../wording/statistics.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { paintFrame } from '../../widgets/frames.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import type { Shown } from './game-filter.js';
import { gapOn, type Page, type PageHandlers, type PageParts } from './page.js';

/** A page about the games that pass the filter, which it names in a heading. */
export abstract class FilteredPage implements Page {
  abstract readonly name: Page['name'];
  abstract readonly title: string;

  constructor(protected readonly parts: PageParts) {}

  get handlers(): PageHandlers {
    const { filter, host } = this.parts;
    return {
      mine: () => this.replay && host.toggleOwner(this.replay),
      rules: () => filter.stepRules(),
      'next-settings': () => filter.stepSize(1),
      'previous-settings': () => filter.stepSize(-1),
    };
  }

  footer(): Footer {
    const { replay } = this;
    return {
      mine: replay && (replay.mine ? 'not mine' : 'these are mine'),
      'next-settings': this.parts.filter.hasOtherSizes ? 'other size' : undefined,
    };
  }

  paint(whole: Canvas): void {
    const { filter, look } = this.parts;
    const canvas = paintFrame(whole, this.title, look, 0);
    const { shown } = filter;
    if (!shown) {
      paintParagraphs(canvas, [NO_GAMES], 2);
      return;
    }
    canvas.write(0, 0, [
      ...filter.heading,
      ...filter.rulesButton(this.rulesShown(shown), () => this.handlers.rules?.()),
    ]);
    this.paintBody(canvas, 1 + gapOn(canvas), shown);
  }

  /** An imported game whose person the player can claim or disown from here. */
  protected get replay(): GameSummary | undefined {
    const { shown } = this.parts.filter;
    return shown?.shelf.mine === false ? shown.games[0] : undefined;
  }

  protected rulesShown({ ruleSets }: Shown): readonly Rules[] {
    return ruleSets;
  }

  protected abstract paintBody(canvas: Canvas, top: number, shown: Shown): void;
}
