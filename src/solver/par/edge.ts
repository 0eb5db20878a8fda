import { type Bits, bitFor, include, NO_SLOT, noBits, Slots, WORD } from './bits.js';
import { areJoined, type Candidate, type ChordOptions, CLICKS_TO_START, type Feature } from './candidates.js';

/** How many rows or columns from a chord its effect is mostly felt. */
const NEAR = 4;

/** A port is where a group of chords can still grow: an undecided candidate, or an opening that touches one. */
type Port = Candidate | Feature;

/** What chording a candidate, or skipping it, does to any state. Ports are bits of one word. */
export interface Decision {
  /** The chord's cost with no discount, if it joins no group. */
  price: number;
  /** The features that it touches, and the ports by which it joins groups, on the edge before. */
  readonly touched: Bits;
  joins: number;
  /** These features and ports leave the edge, because no undecided candidate touches them. */
  readonly ended: Bits;
  endedPorts: number;
  /** On the edge after: the discounts that each choice brings, and the ports of the chord itself. */
  readonly ifChorded: Bits;
  readonly ifSkipped: Bits;
  ports: number;
}

/**
 * The edge is the line between the decided candidates and those ahead. Each feature or port that spans it
 * holds a numbered slot, which is its bit in a state.
 */
export class SweepEdge {
  /** By slot: the features that every chord ahead touches if it touches this feature, or uses this port. */
  readonly alongWithFeature: Bits[] = Array.from({ length: 2 * WORD }, noBits);
  readonly alongWithPort: Bits[] = Array.from({ length: WORD }, noBits);
  /** By slot: the ports whose chords would be joined to this one's in any case. */
  readonly joinedToPort = new Int32Array(WORD);

  private readonly features = new Slots<Feature>(2 * WORD);
  private readonly ports = new Slots<Port>(WORD);
  /** By feature: its candidates that are still ahead. */
  private readonly ahead: Candidate[][];
  /** By candidate: its features that are on the edge. */
  private readonly touched: Bits[];
  private readonly isDecided: Uint8Array;

  constructor({ features, candidateIds }: ChordOptions) {
    this.ahead = features.map(({ candidates }) => [...candidates]);
    this.touched = Array.from({ length: candidateIds }, noBits);
    this.isDecided = new Uint8Array(candidateIds);
  }

  /** Whether the slots ran out. Some savings are then missed, so plans still win but may not be the cheapest. */
  get overflowed(): boolean {
    return this.features.overflowed || this.ports.overflowed;
  }

  pass(candidate: Candidate): Decision {
    const ownPort = bitFor(this.ports.release(candidate));
    const decision: Decision = {
      price: CLICKS_TO_START,
      touched: this.touched[candidate.id],
      joins: ownPort,
      ended: noBits(),
      endedPorts: ownPort,
      ifChorded: noBits(),
      ifSkipped: noBits(),
      ports: 0,
    };
    this.isDecided[candidate.id] = 1;
    // Slots are freed before any is lent.
    for (const feature of candidate.features) this.leave(feature, candidate, decision);
    for (const feature of candidate.features) this.carry(feature, decision);
    for (const neighbour of candidate.neighbours) {
      if (!this.isDecided[neighbour.id]) decision.ports |= this.portFor(neighbour);
    }
    this.relateSlots();
    return decision;
  }

  /** The features and ports that are not near a candidate. */
  farFrom({ along, across }: Candidate): { features: Bits; ports: number } {
    const isNear = (other: Candidate): boolean =>
      Math.abs(other.along - along) <= NEAR && Math.abs(other.across - across) <= NEAR;
    const far = { features: noBits(), ports: 0 };
    this.features.holders.forEach((feature, slot) => {
      if (feature && !this.ahead[feature.id].some(isNear)) include(far.features, slot);
    });
    this.ports.holders.forEach((port, slot) => {
      if (port && !this.usersOf(port).some(isNear)) far.ports |= bitFor(slot);
    });
    return far;
  }

  private leave(feature: Feature, candidate: Candidate, decision: Decision): void {
    const ahead = this.ahead[feature.id];
    if (feature.kind === 'mine') decision.price++;
    // No earlier chord can have reached a target that is met for the first time, so this one saves a click.
    else if (ahead.length === feature.candidates.length) decision.price--;
    if (feature.kind === 'opening') decision.joins |= bitFor(this.ports.of(feature));

    ahead.splice(ahead.indexOf(candidate), 1);
    if (ahead.length > 0) return;
    include(decision.ended, this.features.release(feature));
    if (feature.kind === 'opening') decision.endedPorts |= bitFor(this.ports.release(feature));
  }

  private carry(feature: Feature, decision: Decision): void {
    const ahead = this.ahead[feature.id];
    if (ahead.length === 0) return;
    const isNew = ahead.length === feature.candidates.length - 1;
    const slot = isNew ? this.features.lend(feature) : this.features.of(feature);
    if (isNew) for (const { id } of ahead) include(this.touched[id], slot);

    if (feature.kind === 'mine') include(decision.ifChorded, slot);
    else if (isNew) include(decision.ifSkipped, slot);
    if (feature.kind === 'opening') decision.ports |= this.portFor(feature);
  }

  /** Returns the port's bit, and gives the port a slot if it has none yet. */
  private portFor(port: Port): number {
    const { ports, joinedToPort } = this;
    const known = ports.of(port);
    if (known !== NO_SLOT) return bitFor(known);
    const slot = ports.lend(port);
    if (slot === NO_SLOT) return 0;
    joinedToPort[slot] = 0;
    ports.holders.forEach((other, otherSlot) => {
      joinedToPort[otherSlot] &= ~bitFor(slot);
      if (!other || other === port || !arePortsJoined(port, other)) return;
      joinedToPort[otherSlot] |= bitFor(slot);
      joinedToPort[slot] |= bitFor(otherSlot);
    });
    return bitFor(slot);
  }

  private relateSlots(): void {
    this.features.holders.forEach((feature, slot) => {
      if (feature) this.findCommonFeatures(this.ahead[feature.id], this.alongWithFeature[slot]);
    });
    this.ports.holders.forEach((port, slot) => {
      if (port) this.findCommonFeatures(this.usersOf(port), this.alongWithPort[slot]);
    });
  }

  private findCommonFeatures(candidates: readonly Candidate[], common: Bits): void {
    common.low = ~0;
    common.high = ~0;
    for (const { id } of candidates) {
      common.low &= this.touched[id].low;
      common.high &= this.touched[id].high;
    }
  }

  private usersOf(port: Port): readonly Candidate[] {
    return 'kind' in port ? this.ahead[port.id] : [port];
  }
}

function arePortsJoined(a: Port, b: Port): boolean {
  if ('kind' in a) return !('kind' in b) && b.features.includes(a);
  return 'kind' in b ? a.features.includes(b) : areJoined(a, b);
}
