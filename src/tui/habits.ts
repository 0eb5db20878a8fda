import type { Recorder } from '../session/recorder.js';
import { loadPreferences, type Preferences, savePreferences } from '../storage/preferences.js';

/** What the player has chosen that outlasts a game. */
export class Habits {
  /** The left button flags, for terminals that keep the right one. It lasts until the program ends. */
  leftFlags = false;
  private current: Preferences;

  constructor(private readonly recorder: Recorder) {
    this.current = loadPreferences(recorder.folders.preferencesFile, recorder.report);
  }

  get preferences(): Preferences {
    return this.current;
  }

  /** It holds for now even if it cannot be saved. */
  remember(changes: Preferences): void {
    const { folders, reportWriteFailure } = this.recorder;
    this.current = { ...this.current, ...changes };
    savePreferences(folders.preferencesFile, changes, reportWriteFailure);
  }
}
