import type { Part } from '../deduce/frontier.js';

/** Cells that the same numbers touch. Only how many of them are mines matters, not which. */
export interface Group<Index> {
  readonly cells: Index[];
  /** Indices into the part. */
  readonly constraints: readonly number[];
}

/** The part's groups, ordered so that few constraints are half-done at any point. */
export function groupsInSweepOrder<Index>(part: Part<Index>): Group<Index>[] {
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

/** Returns the groups under each constraint. */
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
