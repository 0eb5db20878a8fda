import { existsSync } from 'node:fs';
import type { Settings } from '../game/settings.js';
import type { Standing } from '../statistics/records.js';
import { settingsKey } from '../statistics/shelves.js';
import type { Store } from '../storage/store.js';
import type { JobRunner, RunOptions } from './worker/runner.js';

/** The best time for each settings, read from history once and again after each ranked win. */
export class PersonalBests {
  private readonly times = new Map<string, number | undefined>();

  constructor(
    private readonly store: Store,
    private readonly jobs: JobRunner,
  ) {}

  /** Nothing if there is none, or it has not been read yet. */
  timeFor(settings: Settings): number | undefined {
    return this.times.get(this.keyOf(settings));
  }

  /** With no game of the player's own there is nothing to read, and no worker is started. */
  needsReading(settings: Settings): boolean {
    const { folders, preferences } = this.store;
    return (
      !this.times.has(this.keyOf(settings)) &&
      (existsSync(folders.finished) || Boolean(preferences.me?.length))
    );
  }

  /** `gameId` is that of a win to be placed among the others. */
  async read(settings: Settings, gameId?: string, options?: RunOptions): Promise<Standing | undefined> {
    const key = this.keyOf(settings);
    // Noted at once, so that the next frame does not ask again.
    this.times.set(key, this.times.get(key));
    const standing = await this.jobs.run(
      'standing',
      { folders: this.store.folders, settings, gameId },
      options,
    );
    if (standing) this.times.set(key, standing.records.time?.timeMs);
    return standing;
  }

  /** The best time changes when the player says whose replays are theirs. */
  private keyOf(settings: Settings): string {
    return JSON.stringify([settingsKey(settings), this.store.preferences.me]);
  }
}
