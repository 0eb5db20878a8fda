import { existsSync } from 'node:fs';
import type { Session } from '../../../session/session.js';

/** Whether the player has yet to win a game. A win is remembered, so the stored games are searched only until then. */
export class Newcomer {
  /** False while the search goes on. */
  isCertain: boolean;
  private needsSearch: boolean;

  constructor(private readonly session: Session) {
    const { game, store } = session;
    const hasWon = store.preferences.hasWon || game.status === 'won';
    this.needsSearch = !hasWon && existsSync(store.folders.finished);
    this.isCertain = !hasWon && !this.needsSearch;
  }

  /** Once only. A failure just leaves the tutorial unmentioned. */
  startSearch(onEnd: () => void): void {
    if (this.needsSearch) setImmediate(() => this.search().then(onEnd, onEnd));
    this.needsSearch = false;
  }

  private async search(): Promise<void> {
    const { jobs, store } = this.session;
    const hasWon = await jobs.run('hasWon', store.folders);
    if (hasWon) store.remember({ hasWon });
    this.isCertain = !hasWon;
  }
}
