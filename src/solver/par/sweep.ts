import type { PaddedIndex } from '../deduce/padded-board.js';
import { bitCount } from './bits.js';
import type { Candidate, ChordOptions } from './candidates.js';
import { Dominance } from './dominance.js';
import { SweepEdge } from './edge.js';
import { sweepOrder } from './order.js';
import { State } from './state.js';

/** Every state is compared with this many of the cheapest states. */
const CHEAPEST_RIVALS = 16;
/**
 * A state is compared with at most this many from one list, to bound the time. Keeping a beaten state costs
 * time but does not change the result.
 */
const MOST_RIVALS = 128;
/** This exceeds any state's discounts and ports together, so that cost always decides the order first. */
const RANKS_PER_CLICK = 128;

export interface SweepLimits {
  /** The states kept, summed over the candidates, and the comparisons between states. They bound the time. */
  readonly steps: number;
  readonly comparisons: number;
  /** The states kept at once. It bounds the memory. */
  readonly states: number;
}

/** The chords of a cheapest plan, or nothing if finding it takes more than is allowed. */
export function bestChords(options: ChordOptions, allowed: SweepLimits): PaddedIndex[] | undefined {
  const sweep = new Sweep(options);
  for (const candidate of sweepOrder(options)) {
    sweep.decide(candidate);
    if (sweep.steps > allowed.steps || sweep.states.length > allowed.states) return undefined;
    if (sweep.comparisons > allowed.comparisons || sweep.edge.overflowed) return undefined;
  }
  return sweep.states[0].chords;
}

/** The chords of a cheap plan, found by keeping only the cheapest states. */
export function goodChords(
  options: ChordOptions,
  statesKept: number,
): { chords: PaddedIndex[]; steps: number } {
  const sweep = new Sweep(options);
  for (const candidate of sweepOrder(options)) {
    sweep.decide(candidate);
    sweep.states.splice(statesKept);
  }
  return { chords: sweep.states[0].chords, steps: sweep.steps };
}

/** Decides the candidates one by one, keeping every state that may still lead to a cheapest plan. */
class Sweep {
  /** The cheapest first. */
  states = [State.start()];
  steps = 0;
  comparisons = 0;
  readonly edge: SweepEdge;
  private readonly dominance: Dominance;

  constructor(options: ChordOptions) {
    this.edge = new SweepEdge(options);
    this.dominance = new Dominance(this.edge);
  }

  decide(candidate: Candidate): void {
    const decision = this.edge.pass(candidate);
    const next: State[] = [];
    for (const state of this.states) {
      const skipped = state.skip(decision);
      const chorded = state.chord(candidate.cell, decision);
      next.push(skipped);
      if (!this.dominance.beats(skipped, chorded)) next.push(chorded);
    }
    this.states = this.unbeaten(strongestFirst(next), candidate);
    this.steps += this.states.length;
  }

  /**
   * Drops beaten states without comparing every pair, which would take most of the time. A decision changes
   * things only near its candidate, so a state is compared with the cheapest states and with those that match
   * it far from the candidate.
   */
  private unbeaten(states: readonly State[], candidate: Candidate): State[] {
    const cheapest: State[] = [];
    let index = 0;
    for (; index < states.length && cheapest.length < CHEAPEST_RIVALS; index++) {
      if (!this.isBeaten(states[index], cheapest)) cheapest.push(states[index]);
    }
    if (index === states.length) return cheapest;

    const kept = [...cheapest];
    const far = this.edge.farFrom(candidate);
    const families = new Map<number, State[]>();
    for (; index < states.length; index++) {
      const state = states[index];
      const key = hash(state.low & far.features.low, state.high & far.features.high, state.ports & far.ports);
      const alike = families.get(key);
      if ((alike && this.isBeaten(state, alike)) || this.isBeaten(state, cheapest)) continue;
      if (alike) alike.push(state);
      else families.set(key, [state]);
      kept.push(state);
    }
    return kept;
  }

  private isBeaten(state: State, rivals: readonly State[]): boolean {
    const first = Math.max(rivals.length - MOST_RIVALS, 0);
    for (let index = rivals.length - 1; index >= first; index--) {
      this.comparisons++;
      if (this.dominance.beats(rivals[index], state)) return true;
    }
    return false;
  }
}

/** By cost, and then by what could still be gained, so that a state comes after those that beat it. */
function strongestFirst(states: readonly State[]): State[] {
  // Sorting plain numbers is several times quicker than sorting with a comparison, so a key holds its index.
  const keys = new Float64Array(states.length);
  for (let index = 0; index < states.length; index++) {
    const { cost, leastCost, ports } = states[index];
    const rank = cost * RANKS_PER_CLICK - (cost - leastCost + bitCount(ports));
    keys[index] = rank * states.length + index;
  }
  const sorted: State[] = [];
  for (const key of keys.sort()) sorted.push(states[key - Math.floor(key / states.length) * states.length]);
  return sorted;
}

/** The hash is small enough for V8 to keep unboxed. A clash costs only a few needless comparisons. */
function hash(a: number, b: number, c: number): number {
  return (Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca77) ^ Math.imul(c, 0xc2b2ae3d)) >> 2;
}
