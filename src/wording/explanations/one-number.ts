import { distinct } from '../../game/geometry.js';
import type { Step } from '../../solver/explain/step.js';
import { counted, MOST_NUMBER_CHIPS, named, the, theNumbers } from './phrases.js';
import { type Stage, say, stage } from './stage.js';
import type { Telling } from './telling.js';
import { techniqueTitles } from './titles.js';

export function allMinesStage({ mineCells }: Step, telling: Telling): Stage {
  const [{ chip, digit }] = telling.numbers;
  const { settledMines, givenSafe } = telling;
  const has = telling.isSupposing ? 'would have' : 'has';
  const cells = counted(digit, 'covered cell');
  const room = givenSafe.length > 0 ? `${has} only ${counted(digit, 'cell')} left` : `touches only ${cells}`;
  const counting = settledMines.length > 0 ? say`, counting ${settledMines}` : [];
  return telling.stage([
    say`${givenSafe}the ${chip} ${room}${counting}.`,
    say`It needs ${counted(digit, 'mine')}, so ${telling.areMines(mineCells)}.`,
  ]);
}

export function allFoundStage({ safeCells }: Step, telling: Telling): Stage {
  const [{ chip, digit }] = telling.numbers;
  if (digit === 0) {
    return telling.stage([
      say`the blank ${chip} has no mine beside it.`,
      say`So ${telling.areSafe(safeCells)}.`,
    ]);
  }
  const touches = telling.isSupposing ? 'would then touch' : 'already touches';
  return telling.stage([
    say`the ${chip} ${touches} ${telling.settledMines}.`,
    say`That is all it needs, so ${telling.areSafe(safeCells)}.`,
  ]);
}

/** Several `all-mines` steps at once. */
export function mineRunStage(steps: readonly Step[]): Stage {
  const numbers = steps.flatMap((step) => step.numbers);
  const mines = distinct(numbers.flatMap(({ cells, knownMines }) => [...cells, ...knownMines]));
  const safe = distinct(numbers.flatMap(({ knownSafe }) => knownSafe));
  const subject =
    numbers.length > MOST_NUMBER_CHIPS ? the('area', numbers, 'number') : theNumbers(named(numbers));
  const givenSafe = safe.length > 0 ? say`with ${the('known-safe', safe)} safe, ` : [];
  const sentences = [
    say`${givenSafe}${subject} each have just enough covered cells around them for their mines.`,
    say`So ${the('mine', mines)} are all mines.`,
  ];
  return stage(techniqueTitles['all-mines'], sentences, numbers[0]);
}
