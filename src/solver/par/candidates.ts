import type { Window } from '../../game/geometry.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import type { ChordPlan } from './plan.js';
import { DIRECTIONS, LONE, MINED } from './terrain.js';

/** A chord that joins no group costs its own click and the reveal that starts a new group. */
export const CLICKS_TO_START = 2;

/**
 * A feature is something that several chords can touch. A mine costs a click if any of them touches it. A
 * lone cell or an opening is a target, which costs a click if none does. A group that is already planned acts
 * as an opening.
 */
export interface Feature {
  readonly id: number;
  readonly kind: 'mine' | 'lone' | 'opening';
  readonly candidates: Candidate[];
}

/** A number that may be worth chording. */
export interface Candidate {
  readonly id: number;
  readonly cell: PaddedIndex;
  /** Its place along the long side of the window, and across it. */
  readonly along: number;
  readonly across: number;
  readonly features: Feature[];
  /** The numbers that it touches, even those that are dropped. */
  readonly adjacent: Candidate[];
  /** The candidates that it touches, less those that an opening joins it to in any case. */
  readonly neighbours: Candidate[];
}

/** The numbers to choose chords from, and what they share. */
export interface ChordOptions {
  readonly candidates: readonly Candidate[];
  /** Every candidate's id is below this. */
  readonly candidateIds: number;
  /** In the order of their ids. */
  readonly features: readonly Feature[];
}

/** Every number in a window of the terrain's board, in which nothing may be planned yet. */
export function optionsIn(plan: ChordPlan, { top, left, height, width }: Window): ChordOptions {
  const { terrain } = plan;
  const features = new Map<PaddedIndex, Feature>();
  const candidateAt = new Map<PaddedIndex, Candidate>();

  const touch = (candidate: Candidate, cell: PaddedIndex): void => {
    const group = plan.groupOf(cell);
    const kind = group === undefined ? unservedKind(plan, cell) : 'opening';
    if (kind === undefined) return;
    let feature = features.get(group ?? cell);
    if (!feature) {
      feature = { id: features.size, kind, candidates: [] };
      features.set(group ?? cell, feature);
    }
    if (feature.candidates.at(-1) === candidate) return;
    feature.candidates.push(candidate);
    candidate.features.push(feature);
  };

  for (let row = top; row < top + height; row++) {
    for (let col = left; col < left + width; col++) {
      const cell = terrain.board.at(row, col);
      if (!terrain.isNumber(cell)) continue;
      const [along, across] = height >= width ? [row, col] : [col, row];
      const id = candidateAt.size;
      const candidate: Candidate = { id, cell, along, across, features: [], adjacent: [], neighbours: [] };
      touch(candidate, cell);
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        touch(candidate, terrain.board.neighbour(cell, direction));
      }
      // The first half of the directions lead to the cells that are listed already.
      for (let direction = 0; direction < DIRECTIONS / 2; direction++) {
        const neighbour = candidateAt.get(terrain.board.neighbour(cell, direction));
        if (neighbour) link(candidate, neighbour);
      }
      candidateAt.set(cell, candidate);
    }
  }
  return {
    candidates: [...candidateAt.values()],
    candidateIds: candidateAt.size,
    features: [...features.values()],
  };
}

function link(a: Candidate, b: Candidate): void {
  a.adjacent.push(b);
  b.adjacent.push(a);
  if (shareAnOpening(a, b)) return;
  a.neighbours.push(b);
  b.neighbours.push(a);
}

function unservedKind({ terrain, served }: ChordPlan, cell: PaddedIndex): Feature['kind'] | undefined {
  if (served[cell]) return undefined;
  if (terrain.kind[cell] === MINED) return 'mine';
  return terrain.kind[cell] === LONE ? 'lone' : undefined;
}

/** Whether chording either would open the other. */
export function areJoined(a: Candidate, b: Candidate): boolean {
  const areAdjacent = Math.abs(a.along - b.along) <= 1 && Math.abs(a.across - b.across) <= 1;
  return areAdjacent || shareAnOpening(a, b);
}

function shareAnOpening(a: Candidate, b: Candidate): boolean {
  for (const feature of a.features) {
    if (feature.kind === 'opening' && b.features.includes(feature)) return true;
  }
  return false;
}
