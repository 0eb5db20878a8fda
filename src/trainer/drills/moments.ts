import type { Cell } from '../../game/geometry.js';
import type { Random } from '../../game/random.js';
import { pairAndWallSteps, threeNumberSteps } from '../../solver/explain/rules/patterns.js';
import type { Step } from '../../solver/explain/step.js';
import { difficultyOf, type Technique } from '../../solver/explain/techniques.js';
import type { Rehearsal } from './rehearsal.js';

/** With more, the mine total is no help to a person. */
const MOST_CELLS_TO_COUNT = 14;

/** A point in a game at which a technique seems to be the easiest left. The prover has the last word. */
export interface Moment {
  readonly openCells: readonly Cell[];
  /** The technique's steps, where they are cheap to find. */
  readonly steps?: readonly Step[];
}

/** Plays on to the first such point, always by the easiest technique. */
export function momentFor(technique: Technique, rehearsal: Rehearsal, random: Random): Moment | undefined {
  if (difficultyOf(technique) <= difficultyOf('all-found')) return earlyMoment(rehearsal, random);
  if (difficultyOf(technique) <= difficultyOf('triangle')) return pairMoment(technique, rehearsal);
  return hardMoment(technique, rehearsal);
}

function earlyMoment(rehearsal: Rehearsal, random: Random): Moment {
  rehearsal.advanceBySingles();
  const { openCells } = rehearsal;
  return { openCells: openCells.slice(0, 1 + random(Math.ceil(openCells.length / 2))) };
}

function pairMoment(technique: Technique, rehearsal: Rehearsal): Moment | undefined {
  while (true) {
    rehearsal.advanceBySingles();
    const found = pairAndWallSteps(rehearsal.clues());
    const easiest = found.toSorted((a, b) => difficultyOf(a.technique) - difficultyOf(b.technique)).at(0);
    if (easiest?.technique === technique) {
      return { openCells: rehearsal.openCells, steps: found.filter((step) => step.technique === technique) };
    }
    if (easiest) rehearsal.take(easiest);
    else if (!rehearsal.guess()) return undefined;
  }
}

function hardMoment(technique: Technique, rehearsal: Rehearsal): Moment | undefined {
  while (true) {
    rehearsal.advanceSimply();
    if (rehearsal.undecidedCount === 0) return undefined;
    const steps = threeNumberSteps(rehearsal.clues());
    if (steps.length > 0) {
      if (technique === 'three-numbers') return { openCells: rehearsal.openCells, steps };
      rehearsal.take(steps[0]);
    } else if (technique !== 'three-numbers' && rehearsal.useAllNumbers()) {
      if (technique === 'chain') return { openCells: rehearsal.openCells };
    } else if (
      technique === 'count' &&
      rehearsal.undecidedCount <= MOST_CELLS_TO_COUNT &&
      rehearsal.useTotal()
    ) {
      return { openCells: rehearsal.openCells };
    } else if (!rehearsal.guess()) {
      return undefined;
    }
  }
}
