import type { SettingStatistics } from '../../../statistics/statistics.js';
import { NO_GAMES } from '../../../wording/statistics.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import { gapOn, type Page, type PageHandlers, type PageParts } from './page.js';

/** A page about the games with the filter's settings, which it names in a heading. */
export abstract class FilteredPage implements Page {
  abstract readonly name: Page['name'];

  constructor(protected readonly parts: PageParts) {}

  get handlers(): PageHandlers {
    const { filter, host } = this.parts;
    return {
      mine: () => filter.statistics?.imported && host.toggleOwner(filter.statistics.person),
      'next-settings': () => filter.stepSettings(1),
      'previous-settings': () => filter.stepSettings(-1),
    };
  }

  footer(): Footer {
    const { statistics, hasOtherSettings } = this.parts.filter;
    const claim = statistics?.mine ? 'not mine' : 'these are mine';
    return {
      mine: statistics?.imported ? claim : undefined,
      'next-settings': hasOtherSettings ? 'other settings' : undefined,
    };
  }

  paint(canvas: Canvas): void {
    const { statistics, heading } = this.parts.filter;
    if (!statistics) {
      paintParagraphs(canvas, [NO_GAMES], 2);
      return;
    }
    const gap = gapOn(canvas);
    canvas.write(0, gap, heading);
    this.paintBody(canvas, 1 + 2 * gap, statistics);
  }

  protected abstract paintBody(canvas: Canvas, top: number, statistics: SettingStatistics): void;
}
