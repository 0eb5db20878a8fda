import { lowestBit } from '../deduce/padded-board.js';
import { bitCount } from './bits.js';
import { areJoined, type Candidate, type ChordOptions, CLICKS_TO_START } from './candidates.js';

/** Drops candidates that some best plan does without. It changes the options given, so do not use them again. */
export function shortlist(options: ChordOptions): ChordOptions {
  const isDropped = new Uint8Array(options.candidateIds);
  const isChecked = new Uint8Array(options.candidateIds);
  const toCheck = [...options.candidates];
  for (const candidate of toCheck) {
    isChecked[candidate.id] = 1;
    if (!isNeedless(candidate, isDropped)) continue;
    isDropped[candidate.id] = 1;
    const recheck = (other: Candidate): void => {
      if (isChecked[other.id]) toCheck.push(other);
      isChecked[other.id] = 0;
    };
    for (const neighbour of candidate.neighbours) {
      remove(neighbour.neighbours, candidate);
      recheck(neighbour);
    }
    for (const { kind, candidates } of candidate.features) {
      remove(candidates, candidate);
      if (kind === 'mine' && candidates.length === 1) recheck(candidates[0]);
    }
  }
  return { ...options, candidates: options.candidates.filter(({ id }) => !isDropped[id]) };
}

function remove(list: Candidate[], candidate: Candidate): void {
  list[list.lastIndexOf(candidate)] = list[list.length - 1];
  list.pop();
}

/** Whether any plan with this chord is as cheap without it, or with a neighbour in its place. */
function isNeedless(candidate: Candidate, isDropped: Uint8Array): boolean {
  const { features, adjacent, neighbours } = candidate;
  let targets = 0;
  let ownMines = 0;
  for (let index = 0; index < features.length; index++) {
    if (features[index].kind !== 'mine') targets |= 1 << index;
    else if (features[index].candidates.length === 1) ownMines++;
  }
  const allNeighbours = (1 << neighbours.length) - 1;
  if (!canServeMore(candidate, allNeighbours, targets, CLICKS_TO_START + ownMines)) return true;

  return adjacent.some((rival) => !isDropped[rival.id] && canReplace(rival, candidate, targets, ownMines));
}

function canReplace(rival: Candidate, candidate: Candidate, targets: number, ownMines: number): boolean {
  let flagsSaved = ownMines;
  for (const feature of rival.features) {
    if (feature.kind === 'mine' && !candidate.features.includes(feature)) flagsSaved--;
  }
  if (flagsSaved < 0) return false;
  const neighbours = neighboursApartFrom(rival, candidate);
  return !canServeMore(candidate, neighbours, targets & ~sharedFeatures(candidate, rival), flagsSaved);
}

/**
 * Whether the chord can save more than `limit` reveals. It saves one for each of these neighbours that is
 * chorded apart from the others, and one for each of these targets that they miss. The sets are bit masks.
 */
function canServeMore(candidate: Candidate, neighbours: number, targets: number, limit: number): boolean {
  const targetCount = bitCount(targets);
  if (targetCount > limit) return true;
  if (targetCount + bitCount(neighbours) <= limit) return false;
  const neighbour = candidate.neighbours[lowestBit(neighbours)];
  const apart = neighbours & neighboursApartFrom(neighbour, candidate);
  return (
    canServeMore(candidate, apart, targets & ~sharedFeatures(candidate, neighbour), limit - 1) ||
    canServeMore(candidate, neighbours & (neighbours - 1), targets, limit)
  );
}

function neighboursApartFrom(other: Candidate, { neighbours }: Candidate): number {
  let mask = 0;
  for (let index = 0; index < neighbours.length; index++) {
    if (!areJoined(other, neighbours[index])) mask |= 1 << index;
  }
  return mask;
}

function sharedFeatures({ features }: Candidate, other: Candidate): number {
  let mask = 0;
  for (let index = 0; index < features.length; index++) {
    if (other.features.includes(features[index])) mask |= 1 << index;
  }
  return mask;
}
