import { existsSync } from 'node:fs';
import type { Settings } from '../game/settings.js';
import { type Standing, settingsKey } from '../statistics/statistics.js';
import type { Folders } from '../storage/folders.js';
import type { JobRunner, RunOptions } from './worker/runner.js';

/** The best time for each settings, read from history once and again after each ranked win. */
export class PersonalBests {
  private readonly times = new Map<string, number | undefined>();

  constructor(
    private readonly folders: Folders,
    private readonly jobs: JobRunner,
  ) {}

  /** Nothing if there is none, or it has not been read yet. */
  timeFor(settings: Settings): number | undefined {
    return this.times.get(settingsKey(settings));
  }

  /** With no finished game there is nothing to read, and no worker is started. */
  needsReading(settings: Settings): boolean {
    return !this.times.has(settingsKey(settings)) && existsSync(this.folders.finished);
  }

  async read(settings: Settings, options?: RunOptions): Promise<Standing | undefined> {
    const key = settingsKey(settings);
    // Noted at once, so that the next frame does not ask again.
    this.times.set(key, this.times.get(key));
    const standing = await this.jobs.run('standing', { folders: this.folders, settings }, options);
    if (standing) this.times.set(key, standing.best.time.at(0)?.timeMs);
    return standing;
  }
}
