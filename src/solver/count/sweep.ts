import type { Part } from '../deduce/frontier.js';
import type { PaddedIndex } from '../deduce/padded-board.js';

/** Work is limited in steps and not by the clock, so that results repeat. */
export interface Budget {
  steps: number;
}

/** Putting `mines` mines in a group leads from one state to another. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly mines: number;
}

export interface Layer<Index = PaddedIndex> {
  readonly cells: readonly Index[];
  edges: Edge[];
}

/**
 * Every arrangement of a part's mines, as the paths from state 0 to the last state. A state is what the
 * half-done constraints still need; arrangements that leave the same needs share it, which is what keeps
 * a long frontier cheap.
 */
export interface Sweep<Index = PaddedIndex> {
  readonly layers: readonly Layer<Index>[];
  readonly states: number;
}

export type SweepResult<Index> = Sweep<Index> | 'too-hard' | { readonly unmet: Index };

/** A half-done constraint. Its remaining need is one digit of a state's key, in base `need + 1`. */
interface Digit {
  readonly base: number;
  place: number;
  cellsLeft: number;
}

/** Merely ordering a larger part would take seconds, and counting it could never fit a budget. */
const MOST_CONSTRAINTS = 20_000;

export function sweepPart<Index>(part: Part<Index>, budget: Budget): SweepResult<Index> {
  if (part.length > MOST_CONSTRAINTS) return 'too-hard';
  const digits = part.map(
    ({ need, cells }): Digit => ({ base: need + 1, place: 0, cellsLeft: cells.length }),
  );
  const layers: Layer<Index>[] = [];
  const active: Digit[] = [];
  let keys = [0];
  let firstState = 0;

  for (const group of groupsInSweepOrder(part)) {
    const touched = group.constraints.map((constraint) => digits[constraint]);
    const newNeeds = activate(touched, active);
    if (nextPlace(active) > Number.MAX_SAFE_INTEGER) return 'too-hard';
    for (const digit of touched) digit.cellsLeft -= group.cells.length;

    const { edges, nextKeys } = advance(group, touched, keys, newNeeds, firstState);
    if (edges.length === 0) return { unmet: part[group.constraints[0]].source };
    budget.steps -= edges.length;
    if (budget.steps < 0) return 'too-hard';
    layers.push({ cells: group.cells, edges });
    firstState += keys.length;
    keys = nextKeys;
    retire(active, keys);
  }
  dropDeadEnds(layers, firstState);
  return { layers, states: firstState + 1 };
}

export function isSweep<Index>(result: SweepResult<Index>): result is Sweep<Index> {
  return result !== 'too-hard' && 'layers' in result;
}

function nextPlace(active: readonly Digit[]): number {
  if (active.length === 0) return 1;
  const top = active[active.length - 1];
  return top.place * top.base;
}

/** Gives each newly touched constraint a digit. Returns what their full needs add to a key. */
function activate(touched: readonly Digit[], active: Digit[]): number {
  let newNeeds = 0;
  for (const digit of touched) {
    if (digit.place > 0) continue;
    digit.place = nextPlace(active);
    active.push(digit);
    newNeeds += (digit.base - 1) * digit.place;
  }
  return newNeeds;
}

function advance(
  group: Group<unknown>,
  touched: readonly Digit[],
  keys: readonly number[],
  newNeeds: number,
  firstState: number,
): { edges: Edge[]; nextKeys: number[] } {
  let oneMine = 0;
  for (const digit of touched) oneMine += digit.place;
  const edges: Edge[] = [];
  const nextKeys: number[] = [];
  const stateOf = new Map<number, number>();

  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] + newNeeds;
    let fewest = 0;
    let most = group.cells.length;
    for (const { base, place, cellsLeft } of touched) {
      const need = Math.floor(key / place) % base;
      fewest = Math.max(fewest, need - cellsLeft);
      most = Math.min(most, need);
    }
    for (let mines = fewest; mines <= most; mines++) {
      const nextKey = key - mines * oneMine;
      let to = stateOf.get(nextKey);
      if (to === undefined) {
        to = firstState + keys.length + nextKeys.length;
        stateOf.set(nextKey, to);
        nextKeys.push(nextKey);
      }
      edges.push({ from: firstState + index, to, mines });
    }
  }
  return { edges, nextKeys };
}

/** A finished constraint's digit is 0 in every key. Closing the gap keeps keys exact however long the part. */
function retire(active: Digit[], keys: number[]): void {
  for (let index = active.length - 1; index >= 0; index--) {
    const { base, place, cellsLeft } = active[index];
    if (cellsLeft > 0) continue;
    for (let state = 0; state < keys.length; state++) {
      const below = keys[state] % place;
      keys[state] = below + (keys[state] - below) / base;
    }
    for (let above = index + 1; above < active.length; above++) {
      active[above].place /= base;
      active[above - 1] = active[above];
    }
    active.pop();
  }
}

function dropDeadEnds(layers: readonly Layer<unknown>[], lastState: number): void {
  const leadsToEnd = new Uint8Array(lastState + 1);
  leadsToEnd[lastState] = 1;
  for (let index = layers.length - 1; index >= 0; index--) {
    const layer = layers[index];
    layer.edges = layer.edges.filter((edge) => leadsToEnd[edge.to]);
    for (const edge of layer.edges) leadsToEnd[edge.from] = 1;
  }
}

/** Cells that the same numbers touch. Only how many of them are mines matters, not which. */
interface Group<Index> {
  readonly cells: Index[];
  /** The constraints that touch these cells, as indices into the part. */
  readonly constraints: readonly number[];
}

/** The part's groups, ordered so that few constraints are half-done at any point. */
function groupsInSweepOrder<Index>(part: Part<Index>): Group<Index>[] {
  const groupsOf = groupCells(part);
  const unplaced = groupsOf.map((groups) => groups.length);
  const placed = new Set<Group<Index>>();
  const active: number[] = [];
  // The last constraint is the farthest from the first, so the sweep starts at an end.
  for (let seed = part.length - 1; seed >= 0; seed--) {
    for (let next = seed; unplaced[next] > 0; next = nearestToDone(active, unplaced) ?? seed) {
      for (const group of groupsOf[next]) {
        if (placed.has(group)) continue;
        placed.add(group);
        for (const constraint of group.constraints) {
          if (unplaced[constraint] === groupsOf[constraint].length) active.push(constraint);
          if (--unplaced[constraint] === 0) active.splice(active.indexOf(constraint), 1);
        }
      }
    }
  }
  return [...placed];
}

function nearestToDone(active: readonly number[], unplaced: readonly number[]): number | undefined {
  let best: number | undefined;
  for (const constraint of active) {
    if (best === undefined || unplaced[constraint] < unplaced[best]) best = constraint;
  }
  return best;
}

/** Returns, for each constraint, the groups that its cells fall into. */
function groupCells<Index>(part: Part<Index>): Group<Index>[][] {
  const constraintsOf = new Map<Index, number[]>();
  for (let index = 0; index < part.length; index++) {
    for (const cell of part[index].cells) {
      const constraints = constraintsOf.get(cell);
      if (constraints) constraints.push(index);
      else constraintsOf.set(cell, [index]);
    }
  }

  const groupsOf = part.map((): Group<Index>[] => []);
  constraintsOf.forEach((constraints, cell) => {
    const existing = groupsOf[constraints[0]].find((group) => sameItems(group.constraints, constraints));
    const group = existing ?? { cells: [], constraints };
    group.cells.push(cell);
    if (!existing) for (const constraint of constraints) groupsOf[constraint].push(group);
  });
  return groupsOf;
}

function sameItems(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
