import { lowestBit } from '../deduce/padded-board.js';
import { bitCount, bitFor, includes, NO_SLOT, noBits, takeOne, WORD } from './bits.js';
import type { SweepEdge } from './edge.js';
import type { State } from './state.js';

/**
 * Tells when a state can be dropped, because a rival is cheaper by at least as many clicks as the state could
 * still save over it. Each discount or port that the rival lacks could save a click, unless the chord that
 * uses it must also meet a discount that only the rival has. Such a spare discount cancels one saving only.
 */
export class Dominance {
  private readonly spare = noBits();

  constructor(private readonly edge: SweepEdge) {}

  beats(rival: State, state: State): boolean {
    // A quick test that most pairs fail: the lead must hold even if every spare discount cancels a gain.
    const portGain = (state.ports & ~rival.ports) === 0 ? 0 : 1;
    return rival.leastCost + portGain <= state.leastCost && this.leadHolds(rival, state);
  }

  private leadHolds(rival: State, state: State): boolean {
    this.spare.low = rival.low & ~state.low;
    this.spare.high = rival.high & ~state.high;
    let lead = this.afterDiscounts(state.cost - rival.cost, state.low & ~rival.low, 0);
    lead = this.afterDiscounts(lead, state.high & ~rival.high, WORD);

    // Each group is matched with a different group of the rival's, since joining two refunds more than one.
    let matched = 0;
    for (let index = 0; index < state.groups.length && lead >= 0; index++) {
      const group = state.groups[index];
      const match = closestGroup(group, rival.groups, matched);
      matched |= bitFor(match);
      lead = this.afterPorts(lead, match === NO_SLOT ? group : group & ~rival.groups[match]);
    }
    return lead >= 0;
  }

  private afterDiscounts(lead: number, discounts: number, firstSlot: number): number {
    const { alongWithFeature } = this.edge;
    let left = lead;
    for (let rest = discounts; rest !== 0 && left >= 0; rest &= rest - 1) {
      if (takeOne(this.spare, alongWithFeature[firstSlot + lowestBit(rest)]) === NO_SLOT) left--;
    }
    return left;
  }

  /** Ports of one group that are all joined to each other gain one click between them. */
  private afterPorts(lead: number, ports: number): number {
    const { alongWithPort, joinedToPort } = this.edge;
    let left = lead;
    let rest = ports;
    while (rest !== 0 && left >= 0) {
      const cancelledBy = takeOne(this.spare, alongWithPort[lowestBit(rest)]);
      if (cancelledBy === NO_SLOT) left--;
      let joined = rest;
      while (joined !== 0) {
        const port = lowestBit(joined);
        joined &= joined - 1;
        if (cancelledBy !== NO_SLOT && !includes(alongWithPort[port], cancelledBy)) continue;
        rest &= ~(1 << port);
        joined &= joinedToPort[port];
      }
    }
    return left;
  }
}

/** Returns the index of the group in `others` that shares the most ports, skipping those marked in `taken`. */
function closestGroup(group: number, others: readonly number[], taken: number): number {
  let closest = NO_SLOT;
  let mostShared = 0;
  for (let index = 0; index < others.length; index++) {
    const shared = group & others[index];
    if (shared === 0 || (taken & (1 << index)) !== 0) continue;
    if (others[index] === group) return index;
    const count = bitCount(shared);
    if (count <= mostShared) continue;
    closest = index;
    mostShared = count;
  }
  return closest;
}
