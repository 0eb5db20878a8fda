import { joined, type Named, theNumbers } from './phrases.js';
import { type Phrase, type Stage, say } from './stage.js';
import type { Telling } from './telling.js';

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
