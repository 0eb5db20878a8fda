import { Game } from '../../game/game.js';
import { type Cell, cellAt, centreOf, isAmong, nearestOf, neighboursOf } from '../../game/geometry.js';
import type { Grid } from '../../game/grid.js';
import type { CellAction } from '../../game/moves.js';
import type { FlaggedPosition } from '../../game/position.js';
import { cellsSettledBy } from '../../solver/explain/step.js';
import type { Drill } from '../drills/drill.js';
import type { Lesson } from '../lessons/course.js';
import type { AnswerVerdict, RoundOptions } from './exercise.js';
import { Exercise } from './exercise.js';

/** A drill, and how its set presents it. */
export interface Supplied {
  readonly drill: Drill;
  /** Whether the player may be told the technique before answering. */
  readonly namesTechnique?: boolean;
  /** These lessons are taught before the drill, where a set brings in a new technique. */
  readonly lessons?: readonly Lesson[];
}

/** One go at one drill. The first answer counts, but after a wrong one the player may keep trying. */
export class Round extends Exercise {
  readonly drill: Drill;
  /** Where the cursor begins. */
  readonly start: Cell;
  /** This is the position as the drill began, which explanations are about. */
  readonly position: FlaggedPosition;
  readonly namesTechnique: boolean;
  readonly lessons: readonly Lesson[];
  private answerIsOnBoard = false;

  constructor({ drill, namesTechnique = false, lessons = [] }: Supplied, options: RoundOptions = {}) {
    super(Game.from(drill.setup), { technique: drill.technique, mistake: drill.mistake?.key }, options);
    this.drill = drill;
    this.start = drill.mistake ? drill.focus : neutralCell(this.game.grid, drill);
    this.position = this.game.position;
    this.namesTechnique = namesTechnique;
    this.lessons = lessons;
  }

  /** A right answer is played on the game. A wrong one is not, so it gives nothing away. */
  answer(action: CellAction): AnswerVerdict {
    if (this.answerIsOnBoard) return { kind: 'no-answer' };
    const verdict = this.judge(action, this.drill);
    if (verdict.kind === 'right' && this.isElsewhere(action)) return { kind: 'elsewhere' };
    if (verdict.kind !== 'right' && verdict.kind !== 'wrong') return verdict;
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

  /** Only a blunder's position can have something easier left than its technique. */
  private isElsewhere(action: CellAction): boolean {
    const { mistake, solution } = this.drill;
    const spot = solution.steps.flatMap(cellsSettledBy);
    const cells = action.kind === 'chord' ? this.game.targetsOf(action) : [action];
    return mistake?.kind === 'blunder' && !cells.some((cell) => isAmong(cell, spot));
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
