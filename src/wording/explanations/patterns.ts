import type { Step } from '../../solver/explain/step.js';
import { allFoundStage, allMinesStage } from './one-number.js';
import { pairStages, wallStages } from './pairs.js';
import type { Stage } from './stage.js';
import type { Setting } from './telling.js';
import { Telling } from './telling.js';
import { threeNumberStages } from './three-numbers.js';
/** A step of up to four numbers that needs no supposition and no total. */
export function patternStages(step: Step, setting: Setting): Stage[] {
  const { technique, numbers } = step;
  if (technique === 'all-mines') return [allMinesStage(step, new Telling(setting, numbers, 'digit'))];
  if (technique === 'all-found') return [allFoundStage(step, new Telling(setting, numbers, 'digit'))];
  const telling = new Telling(setting, numbers, 'need');
  return [...telling.reduction(), ...plainPatternStages(step, telling)];
}

function plainPatternStages(step: Step, telling: Telling): Stage[] {
  if (step.technique === '1-2-1' || step.technique === '1-2-2-1') return wallStages(telling);
  return step.technique === 'three-numbers' ? threeNumberStages(step, telling) : pairStages(step, telling);
}
