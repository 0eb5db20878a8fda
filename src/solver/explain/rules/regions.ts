import type { Budget } from '../../count/sweep.js';
import { type Clue, overlapsAmong, type Reading } from '../readings.js';

const MOST_CLUES = 200;
/** Weighing a choice costs about as much as reading this many numbers. */
const STEPS_PER_CHOICE = 4;

interface Choice {
  readonly held: number;
  readonly regions: readonly Clue[];
}

const NOTHING: Choice = { held: 0, regions: [] };

/** How many mines, or else how many safe cells, there are among a reading's undecided cells. */
export function heldBy({ need, cells }: Reading, mines: boolean): number {
  return mines ? need : cells.length - need;
}

/** Numbers that share no cell, and that between them account for the most mines, or safe cells. */
export function fullestRegions(clues: readonly Clue[], mines: boolean, budget: Budget): Choice {
  const overlaps = overlapsAmong(clues.slice(0, MOST_CLUES));
  const ordered = inLinkedOrder(overlaps);
  const bitOf = new Map(ordered.map((clue, index) => [clue, 1n << BigInt(index)]));
  const excludedBy = ordered.map((clue) =>
    (overlaps.get(clue) ?? []).reduce((bits, other) => bits | (bitOf.get(other) ?? 0n), 0n),
  );
  const known = new Map<bigint, Choice>();

  /** `open` has a bit for each number from `index` on that overlaps none of those taken. */
  function bestOf(open: bigint, index: number): Choice {
    if (open === 0n || budget.steps < 0) return NOTHING;
    const bit = 1n << BigInt(index);
    if ((open & bit) === 0n) return bestOf(open, index + 1);
    const remembered = known.get(open);
    if (remembered) return remembered;
    budget.steps -= STEPS_PER_CHOICE;
    const rest = bestOf(open & ~bit & ~excludedBy[index], index + 1);
    const taken = {
      held: rest.held + heldBy(ordered[index], mines),
      regions: [ordered[index], ...rest.regions],
    };
    const best = better(bestOf(open & ~bit, index + 1), taken);
    known.set(open, best);
    return best;
  }
  return bestOf((1n << BigInt(ordered.length)) - 1n, 0);
}

function better(a: Choice, b: Choice): Choice {
  if (a.held !== b.held) return a.held > b.held ? a : b;
  return a.regions.length < b.regions.length ? a : b;
}

/** Puts overlapping numbers close together, so that few different choices remain open at any point. */
function inLinkedOrder(overlaps: ReadonlyMap<Clue, readonly Clue[]>): Clue[] {
  const ordered = new Set<Clue>();
  for (const seed of overlaps.keys()) {
    if (ordered.has(seed)) continue;
    const part = new Set([seed]);
    for (const clue of part) {
      ordered.add(clue);
      for (const other of overlaps.get(clue) ?? []) part.add(other);
    }
  }
  return [...ordered];
}
