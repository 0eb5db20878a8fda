import { Game } from '../../game/game.js';
import { type Cell, sameCell } from '../../game/geometry.js';
import { layoutDrawnAs } from '../../game/layout.js';
import type { CellAction } from '../../game/moves.js';

/** It opens from the top left, and leaves a corner in which each lesson leads to the next. */
const BOARD = ['......', '......', '...*.*', '......', '...*..'];

export type TutorialStep =
  | {
      readonly name: 'opening' | 'diagonal' | 'safe-cell' | 'own-flag' | 'chord';
      /** The number that the move follows from. */
      readonly number: Cell;
      readonly move: CellAction;
    }
  | { readonly name: 'blanks' | 'finish' | 'won' };

const GUIDED: readonly TutorialStep[] = [
  { name: 'opening', number: { row: 0, col: 0 }, move: { kind: 'reveal', row: 0, col: 0 } },
  { name: 'blanks' },
  { name: 'diagonal', number: { row: 1, col: 2 }, move: { kind: 'flag', row: 2, col: 3 } },
  { name: 'safe-cell', number: { row: 2, col: 2 }, move: { kind: 'reveal', row: 3, col: 3 } },
  { name: 'own-flag', number: { row: 4, col: 2 }, move: { kind: 'flag', row: 4, col: 3 } },
  { name: 'chord', number: { row: 3, col: 3 }, move: { kind: 'chord', row: 3, col: 3 } },
];
export const TUTORIAL_LENGTH = GUIDED.length + 1;

/** Why a move was not made. */
export type Slip = 'mine' | 'other-button' | 'other-cell';

/** A first game that cannot be lost: five moves that are shown, and an ending that the player finds. */
export class Tutorial {
  readonly game = Game.replay({ layout: layoutDrawnAs(BOARD) });
  /** This counts the steps that are done. */
  progress = 0;

  get step(): TutorialStep {
    return GUIDED.at(this.progress) ?? { name: this.game.isOver ? 'won' : 'finish' };
  }

  /** Whether the step is one to read, with no move to make. */
  get isReading(): boolean {
    return this.step.name === 'blanks';
  }

  readOn(): void {
    this.progress++;
  }

  /** Makes the move, or returns why not. */
  play(action: CellAction): Slip | undefined {
    const { game, step } = this;
    if ('move' in step && !sameCell(action, step.move)) return 'other-cell';
    if (game.targetsOf(action).some(({ row, col }) => game.grid.hasMine(row, col))) return 'mine';
    if ('move' in step && action.kind !== step.move.kind) return 'other-button';
    game.play({ ...action, timeMs: 0 });
    if ('move' in step || game.isOver) this.progress++;
    return undefined;
  }
}
