import { distinct } from '../../game/geometry.js';
import type { Step } from '../../solver/explain/step.js';
import { allFoundStage, allMinesStage } from './one-number.js';
import { pairStages, wallStages } from './pairs.js';
import { spelled, theNumbers } from './phrases.js';
import { joinedStages, type Stage, say } from './stage.js';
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
  const { numbers, mineChips, isSupposing, givenSafe } = telling;
  const leftOut = givenSafe.length > 0 ? say`${givenSafe}compare ${theNumbers(numbers)}.` : [];
  const reduced = numbers.filter(({ knownMines }) => knownMines.length > 0);
  const sums = reduced.map(
    ({ chip, digit, need, knownMines: { length } }) =>
      say`the ${chip} touches ${spelled(length)}, so it needs ${digit} - ${length} = ${need} more.`,
  );
  const isOne = distinct(reduced.flatMap(({ knownMines }) => knownMines)).length === 1;
  const lead = isSupposing
    ? say`Count ${mineChips} as ${isOne ? 'a mine' : 'mines'}.`
    : say`Count the known ${mineChips} ${isOne ? 'mine' : 'mines'}.`;
  const subtraction = sums.length > 0 ? [lead, ...sums] : [];
  const stages = [[leftOut], subtraction].map((sentences) => telling.stage(sentences));
  return joinedStages(stages.filter(({ sentences }) => sentences.length > 0));
}
