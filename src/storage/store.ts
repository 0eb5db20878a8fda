import { describeFileError } from './files.js';
import type { Folders } from './folders.js';
import { loadMemory, type Memory, saveMemory } from './memory.js';
import {
  loadPreferences,
  type Preferences,
  type PreferencesAndMemory,
  savePreferences,
} from './preferences.js';

const RETRY_MS = 1000;

/** Something to put on the disk. */
export interface Write {
  readonly kind: 'game' | 'daily' | 'drill' | 'preferences';
  /** The file to name if it fails, or for a game its folder. */
  readonly path: string;
  readonly gameId?: string;
  /** All that is left is to rename a file, so nothing is lost if that never works. */
  readonly isComplete?: boolean;
  /** Throws if it fails. */
  run(): void;
}

const PLAY_GOES_ON = 'Cannot save; play goes on.';
export const WARNINGS: Readonly<Record<Write['kind'], string>> = {
  game: PLAY_GOES_ON,
  daily: PLAY_GOES_ON,
  drill: 'Your practice is not being saved.',
  preferences: 'Cannot save your choices, so they hold only until you quit.',
};

export interface Failure {
  readonly write: Write;
  readonly problem: string;
}

/** The player's stored data, for one run. No failure to write stops play: it is told once, and tried again. */
export class Store {
  /** What the player has not been shown yet. */
  readonly notices: string[] = [];
  /** Called when a write that failed has worked, which may be while nothing else happens. */
  onRecovery: () => void = () => {};
  /** With the problem that each last met, oldest first. */
  private readonly waiting = new Map<Write, string>();
  private readonly warnings = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private loaded: PreferencesAndMemory | undefined;

  constructor(readonly folders: Folders) {}

  readonly report = (notice: string): void => {
    if (!this.notices.includes(notice)) this.notices.push(notice);
  };

  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  get preferences(): Preferences {
    return this.load().preferences;
  }

  get memory(): Memory {
    return this.load().memory;
  }

  /** Only for what the player has just chosen. It holds for this run even if it cannot be saved. */
  choose(changes: Preferences): void {
    const path = this.folders.preferencesFile;
    const old = this.preferences;
    this.load().preferences = { ...old, ...changes, rules: { ...old.rules, ...changes.rules } };
    this.save({ kind: 'preferences', path, run: () => savePreferences(path, changes) });
  }

  remember(changes: Memory): void {
    this.load().memory = { ...this.memory, ...changes };
    saveMemory(this.folders.memoryFile, changes);
  }

  /** Writes now, or else each second until it works. Writes to one file keep their order. */
  save(write: Write): void {
    for (const earlier of this.waitingAhead(write)) this.attempt(earlier);
    this.attempt(write);
  }

  /** For what is not worth trying again. Returns the problem, if there is one. */
  tryOnce(write: Write): string | undefined {
    try {
      write.run();
      return undefined;
    } catch (error) {
      const problem = describeFileError(write.path, error);
      const warning = WARNINGS[write.kind];
      if (!this.warnings.has(warning)) this.report(`${warning} ${problem}`);
      this.warnings.add(warning);
      return problem;
    }
  }

  cancel(write: Write): void {
    this.waiting.delete(write);
  }

  retry(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const write of this.waiting.keys()) this.attempt(write);
  }

  /** What would be lost if the program ended now. */
  unsaved(kind: Write['kind']): Failure[] {
    const failures = [...this.waiting].map(([write, problem]) => ({ write, problem }));
    return failures.filter(({ write }) => write.kind === kind && !write.isComplete);
  }

  /** Something of a game or a daily attempt is still to be written. */
  get isBehind(): boolean {
    return this.unsaved('game').length > 0 || this.unsaved('daily').length > 0;
  }

  isSaving(gameId: string): boolean {
    return this.unsaved('game').some(({ write }) => write.gameId === gameId);
  }

  private load(): PreferencesAndMemory {
    if (!this.loaded) {
      const { preferences, memory } = loadPreferences(this.folders.preferencesFile, this.report);
      this.loaded = { preferences, memory: { ...memory, ...loadMemory(this.folders.memoryFile) } };
    }
    return this.loaded;
  }

  /** A game's path is only its folder, and its journal keeps its own order. */
  private waitingAhead(write: Write): Write[] {
    const sameFile = [...this.waiting.keys()].filter(
      ({ kind, path }) => kind !== 'game' && path === write.path,
    );
    return this.waiting.has(write) ? sameFile.slice(0, sameFile.indexOf(write)) : sameFile;
  }

  private attempt(write: Write): void {
    // If it went first, as a choice that is set back can with nothing to write, the earlier one would undo it.
    const [earlier] = this.waitingAhead(write);
    const problem = earlier ? this.waiting.get(earlier) : this.tryOnce(write);
    if (problem) {
      this.waiting.set(write, problem);
      this.timer ??= setTimeout(() => this.retry(), RETRY_MS).unref();
    } else if (this.waiting.delete(write)) {
      this.onRecovery();
    }
  }
}
