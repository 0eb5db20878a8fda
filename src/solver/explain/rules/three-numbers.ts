import { type Clue, overlapsAmong } from '../readings.js';
import type { Step } from '../step.js';
import { pairRule } from './pairs.js';

/** Two numbers that share no cell add up like one, so the pair rule holds between them and a third. */
export function threeNumberSteps(clues: readonly Clue[]): Step[] {
  const steps: Step[] = [];
  for (const [middle, others] of overlapsAmong(clues)) {
    for (const [index, first] of others.entries()) {
      for (const last of others.slice(index + 1)) {
        if (first.cells.some((cell) => last.cells.includes(cell))) continue;
        const both = { need: first.need + last.need, cells: [...first.cells, ...last.cells] };
        const settled = pairRule(both, middle) ?? pairRule(middle, both);
        if (settled) steps.push({ technique: 'three-numbers', numbers: [first, middle, last], ...settled });
      }
    }
  }
  return steps;
}
