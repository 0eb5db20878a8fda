import type { CalendarDate } from '../../calendar/dates.js';
import type { Cell, Size } from '../../game/geometry.js';
import type { Replay } from '../../session/launch.js';
import type { Plan } from '../../session/plans.js';
import type { JobRunner } from '../../session/worker/runner.js';
import type { Store } from '../../storage/store.js';
import type { Offer } from '../../trainer/offers.js';
import type { SetRequest } from '../../trainer/sets/request.js';
import type { Keymaps } from '../keys/keymaps.js';
import type { Look } from '../look/look.js';
import type { MouseMode } from '../play/board-mouse.js';
import type { View } from '../view.js';

/** What screens are made with, and hand on to those that they open. */
export interface ScreenParts {
  readonly keymaps: Keymaps;
  readonly look: Look;
  readonly store: Store;
  readonly jobs: JobRunner;
  readonly mouse: MouseMode;
  readonly terminalSize: () => Size;
  readonly navigation: Navigation;
}

/** Where one screen can send the player. Each takes only the part it uses. */
export interface Navigation {
  play(plan: Plan): void;
  /** Takes up a stored game. Returns why not, if it cannot. */
  resume(id: string): string | undefined;
  /** Starts today's board, unless a date is given. */
  playDaily(date?: CalendarDate): void;
  chooseSize(): void;
  /** Call it when the board that was asked for could not be dealt for this first cell. */
  offerAnotherBoard(first: Cell): void;
  showStatistics(): void;
  review(replay: Replay, movesPlayed?: number): void;
  /** Opens the trainer's menu, or goes straight into the set that is requested. */
  train(request?: SetRequest): void;
  /** Starts a step of the path, or whatever else a "Next" line offers. */
  take(offer: Offer): void;
  /** Puts a screen over the present one. */
  show(view: View): void;
  back(): void;
  redraw(): void;
  /** Copies the text to the clipboard, where the terminal allows. */
  copy(text: string): void;
  /** Holds back further input until the work is done. */
  finishFirst(work: Promise<unknown>): void;
}
