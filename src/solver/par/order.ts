import type { Candidate, ChordOptions, Feature } from './candidates.js';

/** Each further feature or port on the edge multiplies the states by about this. */
const GROWTH = 1.25;
/** Trying one heading takes about as long as a sweep takes for this much effort on each candidate. */
const EFFORT_PER_TRY = 100;
/** How many of the next candidates in a heading compete to go first. */
const LOOKAHEAD = 96;

/**
 * A heading is the penalty that a candidate gets for each cell along the board and across it. The unit is one
 * slot on the edge.
 */
interface Heading {
  readonly along: number;
  readonly across: number;
}

/**
 * Headings run both ways along the board, straight or slanted. A weak pull allows detours from the heading,
 * and the strongest allows none.
 */
const HEADINGS: readonly Heading[] = [0.25, 0.1, 0.5, 2, 100].flatMap((pull) =>
  [0, 0.5, -0.5].flatMap((slant) => [pull, -pull].map((along) => ({ along, across: slant * pull }))),
);

/** An order that keeps the sweep's edge short. The harder the board looks, the more headings are tried. */
export function sweepOrder(options: ChordOptions): Candidate[] {
  const effortPerTry = EFFORT_PER_TRY * options.candidates.length;
  let best = new Route(options, HEADINGS[0]);
  best.finishBelow(Number.POSITIVE_INFINITY);
  for (let tried = 1; tried < HEADINGS.length && best.effort > tried * effortPerTry; tried++) {
    const route = new Route(options, HEADINGS[tried]);
    if (route.finishBelow(best.effort)) best = route;
  }
  return best.order;
}

/** Always takes next the candidate that would lengthen the edge least, allowing for its heading. */
class Route {
  readonly order: Candidate[];
  /** Roughly in proportion to the states that a sweep in this order would meet. */
  effort = 0;
  private edgeLength = 0;
  /** Each candidate has a score, and the one with the lowest goes next. */
  private readonly score: Float64Array;
  /** By candidate: 1 once it is a port, or placed. */
  private readonly isMet: Uint8Array;
  /** By feature: how many of its candidates are placed. */
  private readonly placed: Int32Array;

  constructor({ candidates, candidateIds, features }: ChordOptions, heading: Heading) {
    const score = new Float64Array(candidateIds);
    for (const { id, along, across } of candidates)
      score[id] = along * heading.along + across * heading.across;
    this.order = candidates.toSorted((a, b) => score[a.id] - score[b.id]);
    for (const candidate of candidates) {
      score[candidate.id] += candidate.neighbours.length;
      for (const feature of candidate.features) if (feature.candidates.length > 1) score[candidate.id]++;
    }
    this.score = score;
    this.isMet = new Uint8Array(candidateIds);
    this.placed = new Int32Array(features.length);
  }

  /** Returns false, unfinished, once its effort is past the limit. */
  finishBelow(limit: number): boolean {
    for (let place = 0; place < this.order.length; place++) {
      const next = this.bringForward(place);
      for (const feature of next.features) this.passFeature(feature);
      this.meet(next);
      this.edgeLength--;
      for (const neighbour of next.neighbours) this.meet(neighbour);
      this.effort += GROWTH ** this.edgeLength;
      if (this.effort > limit) return false;
    }
    return true;
  }

  private bringForward(place: number): Candidate {
    const { order, score } = this;
    const end = Math.min(place + LOOKAHEAD, order.length);
    let best = place;
    for (let rival = place + 1; rival < end; rival++) {
      if (score[order[rival].id] < score[order[best].id]) best = rival;
    }
    const next = order[best];
    for (let index = best; index > place; index--) order[index] = order[index - 1];
    order[place] = next;
    return next;
  }

  /**
   * Counts one more of a feature's candidates as placed. Those that remain share a lower score, since placing
   * them all takes the feature off the edge.
   */
  private passFeature({ id, candidates }: Feature): void {
    const isNew = this.placed[id] === 0;
    const left = candidates.length - ++this.placed[id];
    if (isNew) this.edgeLength++;
    if (left === 0) {
      this.edgeLength--;
      return;
    }
    const scoreBefore = isNew ? 1 : -1 / (left + 1);
    for (const candidate of candidates) this.score[candidate.id] += -1 / left - scoreBefore;
  }

  /**
   * Puts a candidate on the edge as a port. Its neighbours then no longer pay for adding it, and placing it
   * frees a slot, so all their scores fall.
   */
  private meet({ id, neighbours }: Candidate): void {
    if (this.isMet[id]) return;
    this.isMet[id] = 1;
    this.edgeLength++;
    this.score[id]--;
    for (const neighbour of neighbours) this.score[neighbour.id]--;
  }
}
