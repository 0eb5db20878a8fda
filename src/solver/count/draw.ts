import type { CellIndex } from '../../game/geometry.js';
import { type Layout, layoutOf } from '../../game/layout.js';
import type { Random } from '../../game/random.js';
import { type Knowledge, MINE, UNKNOWN } from '../deduce/knowledge.js';
import { type CountedBoard, countBoard } from './chances.js';
import { drawShares, type Sharing, shareMines } from './combine.js';
import { drawSome } from './sampling.js';
import type { Budget } from './sweep.js';

/** All the layouts that fit some knowledge, counted so that one can be drawn: the count, run backwards. */
export class FittingLayouts {
  private readonly sharing: Sharing;

  private constructor(
    private readonly knowledge: Knowledge,
    private readonly counted: CountedBoard,
  ) {
    const untouched = knowledge.unknownCount - counted.countedCells;
    this.sharing = shareMines(counted.distributions, untouched, knowledge.minesLeft);
  }

  static of(knowledge: Knowledge, budget: Budget): FittingLayouts | 'none' | 'too-hard' {
    const counted = countBoard(knowledge, budget);
    if ('unmet' in counted) return 'none';
    if (!counted.canCombine) return 'too-hard';
    const layouts = new FittingLayouts(knowledge, counted);
    return layouts.logWays === -Infinity ? 'none' : layouts;
  }

  /** The log of the number of layouts that fit. */
  get logWays(): number {
    return this.sharing.logWays;
  }

  /** Draws one of the layouts, each with the same chance. */
  draw(random: Random): Layout {
    const { board, minesLeft } = this.knowledge;
    const { height, width } = board.size;
    const shares = drawShares(this.sharing, random);
    const inParts = this.counted.tallies.flatMap((tally, index) => tally.draw(shares[index], random));
    const { mineAt, untouched } = this.outsideTheParts();
    for (const cell of inParts) mineAt[board.cellIndexOf(cell)] = 1;
    for (const index of drawSome(untouched, minesLeft - inParts.length, random)) mineAt[index] = 1;
    return layoutOf(height, width, mineAt);
  }

  /** The proved mines, and the unknown cells that no number touches. */
  private outsideTheParts(): { mineAt: Uint8Array; untouched: CellIndex[] } {
    const { knowledge } = this;
    const { board, state } = knowledge;
    const isTouched = new Uint8Array(board.length);
    for (const number of knowledge.numbers) {
      for (const cell of knowledge.unknownNeighbours(number)) isTouched[cell] = 1;
    }
    const mineAt = new Uint8Array(board.size.height * board.size.width);
    const untouched = new Array<CellIndex>(knowledge.unknownCount - this.counted.countedCells);
    let listed = 0;
    board.forEach((cell, index) => {
      if (state[cell] === MINE) mineAt[index] = 1;
      else if (state[cell] === UNKNOWN && !isTouched[cell]) untouched[listed++] = index;
    });
    return { mineAt, untouched };
  }
}
