import type { PaddedIndex } from '../deduce/padded-board.js';
import { type Bits, bitCount } from './bits.js';
import type { Decision } from './edge.js';

interface Trail {
  readonly chord: PaddedIndex;
  readonly earlier: Trail | undefined;
}

/**
 * One way to chord the decided candidates. Its bits are its discounts: the features on the edge that make
 * the next chord to touch them a click cheaper, which are the flagged mines and the unreached targets.
 */
export class State implements Bits {
  /** The cost less every discount. */
  readonly leastCost: number;
  /** The ports of all its groups. */
  readonly ports: number;

  private constructor(
    /** The clicks that this state takes beyond a plan with no chords, if no further chord is made. */
    readonly cost: number,
    readonly low: number,
    readonly high: number,
    /** The ports of each group that can still grow. Each has paid for a reveal, which a join refunds. */
    readonly groups: readonly number[],
    private readonly trail: Trail | undefined,
  ) {
    this.leastCost = cost - bitCount(low) - bitCount(high);
    let ports = 0;
    for (const group of groups) ports |= group;
    this.ports = ports;
  }

  static start(): State {
    return new State(0, 0, 0, [], undefined);
  }

  get chords(): PaddedIndex[] {
    const chords: PaddedIndex[] = [];
    for (let trail = this.trail; trail; trail = trail.earlier) chords.push(trail.chord);
    return chords.reverse();
  }

  skip({ ended, endedPorts, ifSkipped }: Decision): State {
    const low = (this.low & ~ended.low) | ifSkipped.low;
    const high = (this.high & ~ended.high) | ifSkipped.high;
    return new State(this.cost, low, high, this.groupsWithout(endedPorts), this.trail);
  }

  chord(chord: PaddedIndex, { price, touched, joins, endedPorts, ifChorded, ports }: Decision): State {
    let cost = price + this.cost - bitCount(this.low & touched.low) - bitCount(this.high & touched.high);
    let joined = ports;
    const groups: number[] = [];
    for (const group of this.groups) {
      if ((group & joins) === 0) {
        groups.push(group);
      } else {
        joined |= group & ~endedPorts;
        cost--;
      }
    }
    if (joined !== 0) groups.push(joined);
    const low = (this.low & ~touched.low) | ifChorded.low;
    const high = (this.high & ~touched.high) | ifChorded.high;
    return new State(cost, low, high, groups, { chord, earlier: this.trail });
  }

  private groupsWithout(endedPorts: number): readonly number[] {
    if ((this.ports & endedPorts) === 0) return this.groups;
    const groups: number[] = [];
    for (const group of this.groups) if ((group & ~endedPorts) !== 0) groups.push(group & ~endedPorts);
    return groups;
  }
}
