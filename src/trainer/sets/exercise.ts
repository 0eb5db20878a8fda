import type { Game } from '../../game/game.js';
import type { Cell } from '../../game/geometry.js';
import { isAmong } from '../../game/geometry.js';
import type { CellAction } from '../../game/moves.js';
import { Stopwatch } from '../../game/stopwatch.js';
import type { Technique } from '../../solver/explain/techniques.js';
import type { DrillAnswer } from '../../storage/training/answers.js';
import type { Drill } from '../drills/drill.js';
export type RoundOutcome = DrillAnswer['outcome'] | 'skipped';

export interface RoundResult extends Pick<DrillAnswer, 'timeMs' | 'mistake' | 'hinted' | 'puzzle'> {
  readonly technique: Technique;
  readonly outcome: RoundOutcome;
}

export interface RoundOptions {
  /** Called once, when the outcome is settled. */
  readonly onResult?: (result: RoundResult) => void;
  /** A monotonic clock, in milliseconds. */
  readonly now?: () => number;
}

export type AnswerVerdict =
  | { readonly kind: 'right' }
  /** The move is sound, but not about the cell that the player had misread. It is not played, and the drill goes on. */
  | { readonly kind: 'elsewhere' }
  | { readonly kind: 'no-answer' }
  | WrongAnswer;

export interface WrongAnswer {
  readonly kind: 'wrong';
  readonly cell: Cell;
  /** What the cell is: provably a mine, provably safe, or neither, however the guess would have gone. */
  readonly fault: 'mine' | 'safe' | 'unproved';
}

/** One go at a drill or a puzzle, on a board whose every flag is a proved mine. Its first outcome counts. */
export abstract class Exercise {
  protected wasHinted = false;
  private settled: RoundOutcome | undefined;
  private readonly clock: Stopwatch;

  constructor(
    readonly game: Game,
    private readonly subject: Pick<RoundResult, 'technique' | 'mistake' | 'puzzle'>,
    private readonly options: RoundOptions,
  ) {
    this.clock = new Stopwatch(options.now ?? (() => performance.now()));
    this.clock.set(0, true);
  }

  get outcome(): RoundOutcome | undefined {
    return this.settled;
  }

  /** The time stops when the outcome is settled. */
  get timeMs(): number {
    return this.clock.read();
  }

  skip(): void {
    this.settle('skipped');
  }

  /** Stops the clock while something else, such as help or a lesson, covers the board. */
  setPaused(paused: boolean): void {
    this.clock.set(this.clock.read(), !paused && this.settled === undefined);
  }

  /** A chord that opens anything is sound, since the flags are. */
  protected judge(
    action: CellAction,
    { safeCells, mineCells }: Pick<Drill, 'safeCells' | 'mineCells'>,
  ): AnswerVerdict {
    const { game } = this;
    if (action.kind === 'chord') return { kind: game.targetsOf(action).length > 0 ? 'right' : 'no-answer' };
    if (action.kind === 'question' || game.grid.viewOf(action) !== 'covered') return { kind: 'no-answer' };

    const cell = { row: action.row, col: action.col };
    const isSafe = isAmong(cell, safeCells);
    const isMine = isAmong(cell, mineCells);
    if (action.kind === 'reveal' ? isSafe : isMine) return { kind: 'right' };
    if (!isSafe && !isMine) return { kind: 'wrong', cell, fault: 'unproved' };
    return { kind: 'wrong', cell, fault: isMine ? 'mine' : 'safe' };
  }

  protected settle(outcome: RoundOutcome): void {
    if (this.settled) return;
    this.settled = outcome;
    this.setPaused(true);
    const { technique, mistake, puzzle } = this.subject;
    this.options.onResult?.({
      technique,
      outcome,
      timeMs: this.timeMs,
      mistake,
      hinted: this.wasHinted || undefined,
      puzzle,
    });
  }
}
