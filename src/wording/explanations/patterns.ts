import type { Step } from '../../solver/explain/step.js';
import { allFoundStage, allMinesStage } from './one-number.js';
import { pairStages, wallStages } from './pairs.js';
import type { Stage } from './stage.js';
import { subtractionStages } from './subtraction.js';
import type { Telling } from './telling.js';
import { threeNumberStages } from './three-numbers.js';

/** A step of up to four numbers that needs no supposition and no total. */
export function patternStages(step: Step, telling: Telling): Stage[] {
  switch (step.technique) {
    case 'all-mines':
      return [allMinesStage(step, telling)];
    case 'all-found':
      return [allFoundStage(step, telling)];
    case '1-2-1':
    case '1-2-2-1':
      return [...subtractionStages(telling), ...wallStages(step, telling)];
    case 'three-numbers':
      return [...subtractionStages(telling), ...threeNumberStages(step, telling)];
    default:
      return [...subtractionStages(telling), ...pairStages(step, telling)];
  }
}
