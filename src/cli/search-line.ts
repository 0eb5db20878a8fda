import type { Search } from '../trainer/mistakes/stream.js';
import { describeSearch } from '../wording/drills.js';
import { showProgress } from './output.js';

const INTERVAL_MS = 100;

/** A progress bar on a terminal, once a search through files has gone on long enough to notice. */
export class SearchLine {
  search: Search | undefined;
  private shownAt = performance.now();
  private isOnScreen = false;

  readonly show = (search: Search): void => {
    this.search = search;
    if (performance.now() - this.shownAt < INTERVAL_MS) return;
    this.shownAt = performance.now();
    this.isOnScreen = true;
    showProgress(describeSearch(search));
  };

  clear(): void {
    if (this.isOnScreen) showProgress('');
    this.isOnScreen = false;
  }
}
