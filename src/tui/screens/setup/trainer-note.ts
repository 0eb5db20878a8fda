import { existsSync } from 'node:fs';
import { type CalendarDate, localDate } from '../../../calendar/dates.js';
import type { JobRunner } from '../../../session/worker/runner.js';
import { ignore } from '../../../storage/files.js';
import { knowsTheRules } from '../../../storage/memory.js';
import type { Store } from '../../../storage/store.js';

/** What the size dialog says beside the trainer. Whatever takes reading is done on the worker, after a frame. */
export class TrainerNote {
  /** It stays false until the stored games have been searched. */
  private hasFewWins: boolean;
  private drillsAreDue = false;
  private checkedOn: CalendarDate | undefined;

  constructor(
    private readonly store: Store,
    private readonly jobs: JobRunner,
  ) {
    this.hasFewWins = !existsSync(store.folders.finished);
  }

  get text(): string {
    const invites = this.hasFewWins && !knowsTheRules(this.store.memory);
    if (this.drillsAreDue) return invites ? 'Drills are due. Try the tutorial' : 'Drills are due';
    return invites ? 'New here? A tutorial takes a minute' : 'Lessons and drills';
  }

  /** Drills may have been done since the last check. */
  outdate(): void {
    this.checkedOn = undefined;
  }

  /**
   * Checks once for each date, and resolves to whether the text has changed. A failure only leaves
   * something unsaid.
   */
  async check(): Promise<boolean> {
    const { text } = this;
    if (this.checkedOn === localDate()) return false;
    this.checkedOn = localDate();
    await this.countWins().catch(ignore);
    await this.readSchedule().catch(ignore);
    return this.text !== text;
  }

  /** The stored games are searched only until it is remembered that the player knows the rules. */
  private async countWins(): Promise<void> {
    const { store, jobs } = this;
    if (this.hasFewWins || knowsTheRules(store.memory)) return;
    const hasWon = await jobs.run('hasWon', store.folders);
    if (hasWon) store.remember({ hasWon });
    this.hasFewWins = !hasWon;
  }

  private async readSchedule(): Promise<void> {
    const { folders } = this.store;
    if (!existsSync(folders.answersFile)) return;
    const strengths = await this.jobs.run('strengths', folders);
    this.drillsAreDue = strengths?.techniques.some(({ isDue }) => isDue) ?? false;
  }
}
