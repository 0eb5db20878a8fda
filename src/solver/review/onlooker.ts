import type { Game } from '../../game/game.js';
import { type Cell, nearestOf } from '../../game/geometry.js';
import { Knowledge } from '../deduce/knowledge.js';

/** One `Knowledge` that follows a game, so that no position has to be read afresh. */
export class Onlooker {
  readonly knowledge: Knowledge;
  private cellsSeen = 0;

  constructor(private readonly game: Game) {
    this.knowledge = Knowledge.untouched(game.settings);
  }

  catchUp(): void {
    this.takeIn();
    this.knowledge.deduce();
  }

  /** Takes in the cells opened and the mines seen since the last call, and concludes nothing from them. */
  takeIn(): void {
    const { knowledge } = this;
    const { grid } = this.game;
    for (; this.cellsSeen < grid.openCount; this.cellsSeen++) {
      const cell = grid.nthOpened(this.cellsSeen);
      knowledge.open(knowledge.board.at(cell.row, cell.col), grid.viewOf(cell) as number);
    }
    for (const mine of this.game.seenMines) knowledge.learnMine(mine);
  }
}

export function nearestSafeCell(knowledge: Knowledge, near: Cell): Cell | undefined {
  const safeCells = knowledge.allSafeCells().map((cell) => knowledge.board.cellOf(cell));
  return nearestOf(safeCells, near);
}
