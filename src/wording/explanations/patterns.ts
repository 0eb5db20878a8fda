import type { Step } from '../../solver/explain/step.js';
import { allFoundStage, allMinesStage } from './one-number.js';
import { pairStages, wallStages } from './pairs.js';
import { joined, type Named, theNumbers } from './phrases.js';
import { type Phrase, type Stage, say } from './stage.js';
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

/** What earlier steps change about a pattern's numbers. No stage if that is nothing. */
export function subtractionStages(telling: Telling): Stage[] {
  const { numbers, settledMines, settledMineCount, givenSafe } = telling;
  const comparison =
    givenSafe.length > 0 ? [telling.stage([say`${givenSafe}compare ${theNumbers(numbers)}.`])] : [];
  if (settledMineCount === 0) return comparison;
  const subtraction = [
    say`Subtract ${settledMines} from each number ${settledMineCount === 1 ? 'it touches' : 'they touch'}.`,
    say`${joined(numbers.map(stillNeeds))}.`,
  ];
  return [...comparison, telling.stage(subtraction)];
}

function stillNeeds({ chip, digit, need, knownMines }: Named): Phrase {
  if (knownMines.length === 0) return say`the ${chip} still needs ${need}`;
  return say`the ${chip} needs ${digit} - ${knownMines.length} = ${need} more`;
}
