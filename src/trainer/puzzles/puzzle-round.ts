import type { CellAction } from '../../game/moves.js';
import { solveRealPosition } from '../../solver/count/odds.js';
import { provableCells } from '../drills/groundwork.js';
import { gameWithOpen } from '../drills/pose.js';
import type { AnswerVerdict, RoundOptions } from '../sets/exercise.js';
import { Exercise } from '../sets/exercise.js';
import type { Puzzle } from './puzzle.js';
/** One go at a puzzle. A move that is not proved is not played, so the puzzle cannot be lost. */
export class PuzzleRound extends Exercise {
  constructor(
    readonly puzzle: Puzzle,
    options: RoundOptions = {},
  ) {
    super(
      gameWithOpen(puzzle.layout, puzzle.openCells),
      { technique: puzzle.technique, puzzle: true },
      options,
    );
  }

  get isClean(): boolean {
    return this.outcome === 'right' && !this.wasHinted;
  }

  answer(action: CellAction): AnswerVerdict {
    const { game } = this;
    if (game.isOver) return { kind: 'no-answer' };
    const verdict = this.judge(action, provableCells(game.position, solveRealPosition(game.position)));
    if (verdict.kind === 'right') game.play({ ...action, timeMs: 0 });
    if (verdict.kind === 'wrong') this.settle('wrong');
    if (game.isOver) this.settle('right');
    return verdict;
  }

  noteHint(): void {
    this.wasHinted = true;
  }
}
