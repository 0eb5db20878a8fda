import { existsSync } from 'node:fs';
import type { Session } from '../../../session/session.js';

/** Whether the player has yet to win a game. A win is remembered, so the stored games are searched only until then. */
export class Newcomer {
  private answer: boolean | undefined;

  constructor(
    private readonly session: Session,
    private readonly redraw: () => void,
  ) {}

  /** False while the search goes on. */
  isCertain(): boolean {
    this.answer ??= this.firstAnswer();
    return this.answer;
  }

  private firstAnswer(): boolean {
    const { game, store } = this.session;
    if (store.preferences.hasWon || game.status === 'won') return false;
    if (!existsSync(store.folders.finished)) return true;
    // It waits for the frame, which starting a worker would hold up. A failure only leaves the tutorial unmentioned.
    setImmediate(() => this.search().then(this.redraw, this.redraw));
    return false;
  }

  private async search(): Promise<void> {
    const { jobs, store } = this.session;
    const hasWon = await jobs.run('hasWon', store.folders);
    if (hasWon) store.remember({ hasWon });
    this.answer = !hasWon;
  }
}
