import { Game } from '../../game/game.js';
import { type Cell, cellAt, centreOf, isAmong, nearestOf, neighboursOf } from '../../game/geometry.js';
import type { Grid } from '../../game/grid.js';
import type { CellAction } from '../../game/moves.js';
import type { FlaggedPosition } from '../../game/position.js';
import { Stopwatch } from '../../game/stopwatch.js';
import { cellsSettledBy } from '../../solver/explain/step.js';
import type { Technique } from '../../solver/explain/techniques.js';
import type { DrillAnswer } from '../../storage/training/answers.js';
import type { Drill } from '../drills/drill.js';
import type { Lesson } from '../lessons/course.js';

export type RoundOutcome = DrillAnswer['outcome'] | 'skipped';

export type AnswerVerdict =
  | { readonly kind: 'right' }
  /** The move is sound, but not about the cell that the player had misread. It is not played, and the drill goes on. */
  | { readonly kind: 'elsewhere' }
  | { readonly kind: 'no-answer' }
  /** `fault` is what the cell is: provably a mine, provably safe, or neither, however the guess would have gone. */
  | { readonly kind: 'wrong'; readonly cell: Cell; readonly fault: 'mine' | 'safe' | 'unproved' };

export interface RoundResult extends Pick<DrillAnswer, 'timeMs' | 'mistake' | 'hinted'> {
  readonly technique: Technique;
  readonly outcome: RoundOutcome;
}

/** A drill, and how its set presents it. */
export interface Supplied {
  readonly drill: Drill;
  /** Whether the player may be told the technique before answering. */
  readonly namesTechnique?: boolean;
  /** These lessons are taught before the drill, where a set brings in a new technique. */
  readonly lessons?: readonly Lesson[];
}

export interface RoundOptions {
  /** Called once, when the outcome is settled. */
  readonly onResult?: (result: RoundResult) => void;
  /** A monotonic clock, in milliseconds. */
  readonly now?: () => number;
}

/** One go at one drill. The first answer counts, but after a wrong one the player may keep trying. */
export class Round {
  readonly drill: Drill;
  readonly game: Game;
  /** Where the cursor begins. */
  readonly start: Cell;
  /** This is the position as the drill began, which explanations are about. */
  readonly position: FlaggedPosition;
  readonly namesTechnique: boolean;
  readonly lessons: readonly Lesson[];
  private settled: RoundOutcome | undefined;
  private wasHinted = false;
  private answerIsOnBoard = false;
  private readonly clock: Stopwatch;

  constructor(
    { drill, namesTechnique = false, lessons = [] }: Supplied,
    private readonly options: RoundOptions = {},
  ) {
    this.drill = drill;
    this.game = Game.from(drill.setup);
    this.start = drill.mistake ? drill.focus : neutralCell(this.game.grid, drill);
    this.position = this.game.position;
    this.namesTechnique = namesTechnique;
    this.lessons = lessons;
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

  /** A right answer is played on the game. A wrong one is not, so it gives nothing away. */
  answer(action: CellAction): AnswerVerdict {
    const verdict = this.judge(action);
    if (verdict.kind === 'no-answer' || verdict.kind === 'elsewhere') return verdict;
    this.settle(verdict.kind);
    if (verdict.kind === 'right') {
      this.game.play({ ...action, timeMs: 0 });
      this.answerIsOnBoard = true;
    }
    return verdict;
  }

  /** The caller shows only the first stage, which says where to look. A right answer then counts as a slow one. */
  takeHint(): Drill['solution'] {
    this.wasHinted = true;
    return this.drill.solution;
  }

  /** Takes the game back to `position`, which the solution explains. Before an answer, it counts as a miss. */
  showSolution(): Drill['solution'] {
    this.settle('shown');
    if (this.answerIsOnBoard) this.game.stepBack();
    this.answerIsOnBoard = false;
    return this.drill.solution;
  }

  skip(): void {
    this.settle('skipped');
  }

  /** Stops the clock while something else, such as help or a lesson, covers the board. */
  setPaused(paused: boolean): void {
    this.clock.set(this.clock.read(), !paused && this.settled === undefined);
  }

  private judge(action: CellAction): AnswerVerdict {
    const { game, drill } = this;
    if (this.answerIsOnBoard) return { kind: 'no-answer' };
    // Every flag is a proved mine, so a chord that opens anything is sound.
    const targets = game.targetsOf(action);
    if (action.kind === 'chord') return targets.length > 0 ? this.rightAt(targets) : { kind: 'no-answer' };
    if (action.kind === 'question' || game.grid.viewOf(action) !== 'covered') return { kind: 'no-answer' };

    const cell = { row: action.row, col: action.col };
    const isSafe = isAmong(cell, drill.safeCells);
    const isMine = isAmong(cell, drill.mineCells);
    if (action.kind === 'reveal' ? isSafe : isMine) return this.rightAt([cell]);
    if (!isSafe && !isMine) return { kind: 'wrong', cell, fault: 'unproved' };
    return { kind: 'wrong', cell, fault: isMine ? 'mine' : 'safe' };
  }

  /** Only a blunder's position can have something easier left than its technique. */
  private rightAt(cells: readonly Cell[]): AnswerVerdict {
    const { mistake, solution } = this.drill;
    const spot = solution.steps.flatMap(cellsSettledBy);
    const isOnTheSpot = cells.some((cell) => isAmong(cell, spot));
    return { kind: mistake?.kind === 'blunder' && !isOnTheSpot ? 'elsewhere' : 'right' };
  }

  private settle(outcome: RoundOutcome): void {
    if (this.settled) return;
    this.settled = outcome;
    this.setPaused(true);
    const { technique, mistake } = this.drill;
    const { timeMs } = this;
    this.options.onResult?.({
      technique,
      outcome,
      timeMs,
      mistake: mistake?.key,
      hinted: this.wasHinted || undefined,
    });
  }
}

/** Picks a cell near the middle that is neither an answer nor beside one, so that the cursor gives nothing away. */
function neutralCell(grid: Grid, { safeCells, mineCells }: Drill): Cell {
  const answers = [...safeCells, ...mineCells];
  const telling = answers.flatMap((answer) => [answer, ...neighboursOf(grid, answer)]);
  const cells = Array.from({ length: grid.height * grid.width }, (_, index) => cellAt(grid, index));
  const neutral = cells.filter((cell) => !isAmong(cell, telling));
  return nearestOf(neutral, centreOf(grid)) ?? cells[0];
}
