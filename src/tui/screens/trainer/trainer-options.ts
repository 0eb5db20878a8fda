import type { Size } from '../../../game/geometry.js';
import type { JobRunner } from '../../../session/worker/runner.js';
import type { Store } from '../../../storage/store.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Look } from '../../look/look.js';
import type { MouseMode } from '../../play/board-mouse.js';
import type { Navigation } from '../navigation.js';

/** What the trainer's screens are made with, and hand on to those that they open. */
export interface TrainerOptions {
  readonly keymaps: Pick<Keymaps, 'trainer' | 'board'>;
  readonly look: Look;
  readonly store: Store;
  readonly jobs: JobRunner;
  readonly mouse: MouseMode;
  readonly terminalSize: () => Size;
  readonly navigation: Pick<Navigation, 'show' | 'back' | 'redraw' | 'finishFirst'>;
}
