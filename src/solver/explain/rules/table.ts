import type { Evidence } from '../evidence.js';
import type { Step } from '../step.js';
import { difficultyOf, type Technique } from '../techniques.js';
import { chainSteps } from './contradiction.js';
import { miscountSteps, sumSteps } from './count.js';
import { oneNumberSteps, pairAndWallSteps, threeNumberSteps } from './patterns.js';
import { STEPS_PER_COMPARISON } from './supposition.js';

interface Rule {
  readonly techniques: readonly Technique[];
  readonly find: (evidence: Evidence) => Step[];
  readonly supposes?: true;
}

/** Easiest first. A rule is tried only once those above it find nothing, so no number it cites is spare. */
const RULES: readonly Rule[] = [
  { techniques: ['all-mines', 'all-found'], find: ({ clues }) => oneNumberSteps(clues) },
  {
    techniques: ['1-1', '1-2', '1-2-1', '1-2-2-1', 'hole', 'triangle'],
    find: ({ clues }) => pairAndWallSteps(clues),
  },
  { techniques: ['three-numbers'], find: ({ clues }) => threeNumberSteps(clues) },
  { techniques: ['chain'], find: chainSteps, supposes: true },
  { techniques: ['count'], find: sumSteps },
  { techniques: ['count'], find: miscountSteps, supposes: true },
];

/** Every step of the easiest technique that settles anything. Returns nothing once the budget is spent. */
export function easiestStepsFrom(evidence: Evidence): Step[] {
  for (const { techniques, find } of RULES) {
    const found = find(evidence);
    // A search that was cut short may have kept a spare number.
    if (evidence.budget.steps < 0) return [];
    const easiest = techniques.find((technique) => found.some((step) => step.technique === technique));
    if (easiest) return found.filter((step) => step.technique === easiest);
    evidence.budget.steps -= evidence.clues.length * STEPS_PER_COMPARISON;
  }
  return [];
}

/** The steps found by the rule behind a step, less those of a harder technique. */
export function stepsLike({ technique, refutation }: Step, evidence: Evidence): Step[] {
  const rules = RULES.filter(
    ({ techniques, supposes = false }) =>
      techniques.includes(technique) && supposes === (refutation !== undefined),
  );
  const found = rules.flatMap(({ find }) => find(evidence));
  return found.filter((step) => difficultyOf(step.technique) <= difficultyOf(technique));
}
