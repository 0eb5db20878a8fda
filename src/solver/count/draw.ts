import type { Layout } from '../../game/layout.js';
import type { Random } from '../../game/random.js';
import { type Knowledge, MINE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { type CountedBoard, countBoard } from './chances.js';
import { drawShares, type Sharing, shareMines } from './combine.js';
import { drawSome } from './sampling.js';
import type { Budget } from './sweep.js';

/** All the layouts that fit some knowledge, counted so that one can be drawn: the count, run backwards. */
export class FittingLayouts {
  private readonly sharing: Sharing;

  private constructor(
    private readonly knowledge: Knowledge,
    private readonly board: CountedBoard,
  ) {
    const untouched = knowledge.unknownCount - board.countedCells;
    this.sharing = shareMines(board.distributions, untouched, knowledge.minesLeft);
  }

  static of(knowledge: Knowledge, budget: Budget): FittingLayouts | 'none' | 'too-hard' {
    const board = countBoard(knowledge, budget);
    if ('unmet' in board) return 'none';
    if (!board.canCombine) return 'too-hard';
    const layouts = new FittingLayouts(knowledge, board);
    return layouts.logWays === -Infinity ? 'none' : layouts;
  }

  /** The log of how many there are. */
  get logWays(): number {
    return this.sharing.logWays;
  }

  /** Each is equally likely. */
  draw(random: Random): Layout {
    const { knowledge } = this;
    const shares = drawShares(this.sharing, random);
    const inParts = this.board.tallies.flatMap((tally, index) => tally.draw(shares[index], random));
    const elsewhere = drawSome(this.untouchedCells(), knowledge.minesLeft - inParts.length, random);
    const mines = knowledge.cellsIn(MINE).concat(inParts, elsewhere);

    const { height, width } = knowledge.board.size;
    const mineAt = new Uint8Array(height * width);
    for (const cell of mines) mineAt[knowledge.board.cellIndexOf(cell)] = 1;
    return { height, width, mines: mines.length, mineAt };
  }

  private untouchedCells(): PaddedIndex[] {
    const { knowledge } = this;
    const isTouched = new Uint8Array(knowledge.board.length);
    for (const number of knowledge.numbers) {
      for (const cell of knowledge.unknownNeighbours(number)) isTouched[cell] = 1;
    }
    return knowledge.cellsIn(UNKNOWN).filter((cell) => !isTouched[cell]);
  }
}
