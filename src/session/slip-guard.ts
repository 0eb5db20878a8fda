import type { Game } from '../game/game.js';
import { MOVES_WORTH_KEEPING } from '../statistics/statistics.js';
import {
  GIVING_UP_WARNING,
  type Help,
  helpWarning,
  newGameWarning,
  restartWarning,
} from '../wording/advice.js';
import type { Recorder } from './recorder.js';

export type Restart = 'new' | 'retry';

/** What would cost a record or a game has to be asked for twice running, so that one slip costs nothing. */
export class SlipGuard {
  private warnedOf: Help | Restart | undefined;

  constructor(
    private readonly game: Game,
    private readonly recorder: Recorder,
  ) {}

  /** Returns a warning to show in place of the help, or nothing if it may go ahead. */
  askForHelp(help: Help): string | undefined {
    if (this.game.isOver) return undefined;
    if (this.isFirstRequest(help, this.recorder.ranked)) {
      return helpWarning(help, this.recorder.isAttemptInPlay);
    }
    // An undo is stored as the move that it is.
    if (help !== 'undo') this.recorder.note(help === 'odds' ? 'odds' : 'hint');
    return undefined;
  }

  /** Returns a warning to show in place of starting over, or nothing if it may go ahead. */
  askToRestart(restart: Restart): string | undefined {
    if (this.recorder.isAttemptInPlay) {
      // Any other game leaves the attempt to be resumed.
      const warns = this.isFirstRequest(restart, restart === 'retry');
      return warns ? GIVING_UP_WARNING : undefined;
    }
    const isWaived = restart === 'new' && this.recorder.store.preferences.confirmNew === false;
    if (!this.isFirstRequest(restart, this.isWorthKeeping && !isWaived)) return undefined;
    return restartWarning(this.recorder.ranked);
  }

  /** For where another game is chosen. Nothing if that would cost little. */
  get abandonWarning(): string | undefined {
    if (!this.isWorthKeeping || this.recorder.isAttemptInPlay) return undefined;
    return newGameWarning(this.recorder.ranked);
  }

  /** Whether asking for this now would go ahead in spite of a warning. */
  hasWarnedOf(request: string): boolean {
    return this.warnedOf === request;
  }

  /** Call it for every request. Returns true if that withdraws a warning. */
  noteRequest(request: string | undefined): boolean {
    if (this.warnedOf === undefined || this.warnedOf === request) return false;
    this.warnedOf = undefined;
    return true;
  }

  private get isWorthKeeping(): boolean {
    return this.game.status === 'playing' && this.game.moves.length >= MOVES_WORTH_KEEPING;
  }

  private isFirstRequest(request: Help | Restart, isCostly: boolean): boolean {
    const warns = isCostly && this.warnedOf !== request;
    this.warnedOf = warns ? request : undefined;
    return warns;
  }
}
