import { lowestBit } from '../deduce/padded-board.js';

export const WORD = 32;
export const NO_SLOT = -1;

/** A set of up to 64 slots, as two words: a BigInt would be far slower. */
export interface Bits {
  low: number;
  high: number;
}

export function noBits(): Bits {
  return { low: 0, high: 0 };
}

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Returns the bit of a slot, which must be in the first word. */
export function bitFor(slot: number): number {
  return slot === NO_SLOT ? 0 : 1 << slot;
}

export function include(bits: Bits, slot: number): void {
  if (slot < WORD) bits.low |= bitFor(slot);
  else bits.high |= 1 << (slot - WORD);
}

export function includes(bits: Bits, slot: number): boolean {
  return (slot < WORD ? bits.low & bitFor(slot) : bits.high & (1 << (slot - WORD))) !== 0;
}

/** Removes from `bits` one slot that is also in `wanted`, and returns it. */
export function takeOne(bits: Bits, wanted: Bits): number {
  const low = bits.low & wanted.low;
  if (low !== 0) {
    bits.low ^= low & -low;
    return lowestBit(low);
  }
  const high = bits.high & wanted.high;
  if (high === 0) return NO_SLOT;
  bits.high ^= high & -high;
  return WORD + lowestBit(high);
}

/** Lends numbered slots, the lowest first. */
export class Slots<Holder> {
  readonly holders: (Holder | undefined)[] = [];
  overflowed = false;

  constructor(private readonly capacity: number) {}

  of(holder: Holder): number {
    return this.holders.indexOf(holder);
  }

  lend(holder: Holder): number {
    const free = this.holders.indexOf(undefined);
    const slot = free === NO_SLOT ? this.holders.length : free;
    if (slot === this.capacity) {
      this.overflowed = true;
      return NO_SLOT;
    }
    this.holders[slot] = holder;
    return slot;
  }

  /** Frees the holder's slot, and returns it. */
  release(holder: Holder): number {
    const slot = this.of(holder);
    if (slot !== NO_SLOT) this.holders[slot] = undefined;
    return slot;
  }
}
