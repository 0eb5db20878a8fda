import type { Clue } from '../readings.js';
import type { Step } from '../step.js';

/** A number that needs all of its undecided cells, or none of them. */
export function oneNumberSteps(clues: readonly Clue[]): Step[] {
  const steps: Step[] = [];
  for (const clue of clues) {
    const { need, cells } = clue;
    if (cells.length === 0) continue;
    if (need === cells.length) {
      steps.push({ technique: 'all-mines', numbers: [clue], safeCells: [], mineCells: cells });
    } else if (need === 0) {
      steps.push({ technique: 'all-found', numbers: [clue], safeCells: cells, mineCells: [] });
    }
  }
  return steps;
}
