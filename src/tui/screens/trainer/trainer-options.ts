import type { Size } from '../../../game/geometry.js';
import type { JobRunner } from '../../../session/worker/runner.js';
import type { AttemptWriter } from '../../../storage/attempts.js';
import type { Folders } from '../../../storage/folders.js';
import type { Habits } from '../../habits.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Look } from '../../look/look.js';
import type { Navigation } from '../navigation.js';

/** What the trainer's screens are made with, and hand on to those that they open. */
export interface TrainerOptions {
  readonly keymaps: Pick<Keymaps, 'trainer' | 'board'>;
  readonly look: Look;
  readonly habits: Habits;
  readonly jobs: JobRunner;
  readonly folders: Folders;
  readonly drills: AttemptWriter;
  readonly hasMouse: boolean;
  readonly terminalSize: () => Size;
  readonly navigation: Pick<Navigation, 'show' | 'back' | 'redraw' | 'finishFirst'>;
}
