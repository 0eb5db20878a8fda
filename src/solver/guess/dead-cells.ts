import { type Knowledge, OPEN } from '../deduce/knowledge.js';
import { lowestBit, type PaddedIndex, SHARED_WITH_PARTNER } from '../deduce/padded-board.js';

const LAST_PARTNER = SHARED_WITH_PARTNER.length - 1;

/**
 * Whether a cell can show only one number, so that opening it tells nothing. That is so if its unknown
 * neighbours are shared out among numbers that touch no other unknown cell. It misses rarer cases.
 */
export function isDead({ board, state, unknownAround }: Knowledge, cell: PaddedIndex): boolean {
  let uncounted = unknownAround[cell];
  for (let index = 0; index <= LAST_PARTNER && uncounted !== 0; index++) {
    const shared = unknownAround[cell] & SHARED_WITH_PARTNER[index];
    const partner = board.partner(cell, index);
    if (shared === 0 || (shared & ~uncounted) !== 0 || state[partner] !== OPEN) continue;
    const beyond = unknownAround[partner] & ~SHARED_WITH_PARTNER[LAST_PARTNER - index];
    const isSingle = beyond !== 0 && (beyond & (beyond - 1)) === 0;
    const isOnlyTheCell = isSingle && board.neighbour(partner, lowestBit(beyond)) === cell;
    if (beyond === 0 || isOnlyTheCell) uncounted &= ~shared;
  }
  return uncounted === 0;
}
