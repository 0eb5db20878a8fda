import { distinct } from '../../game/geometry.js';
import type { Step } from '../../solver/explain/step.js';
import { counted, the } from './phrases.js';
import { type Stage, say, stage } from './stage.js';
import type { Telling } from './telling.js';

export function allMinesStage({ mineCells }: Step, telling: Telling): Stage {
  const [{ chip, digit }] = telling.numbers;
  const { settledMines, givenSafe } = telling;
  const cells = counted(digit, 'covered cell');
  const room = givenSafe.length > 0 ? `has only ${counted(digit, 'cell')} left` : `touches only ${cells}`;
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
  return telling.stage([
    say`the ${chip} already touches ${telling.settledMines}.`,
    say`That is all it needs, so ${telling.areSafe(safeCells)}.`,
  ]);
}

/** Tells two or more steps at once. Their numbers share one colour, which leaves the others for harder steps. */
export function obviousMinesStage(steps: readonly Step[]): Stage {
  const numbers = distinct(steps.flatMap((step) => step.numbers));
  const mines = distinct(steps.flatMap(({ numbers: [{ cells, knownMines }] }) => [...cells, ...knownMines]));
  const sentences = [
    say`find the obvious mines.`,
    say`Each of ${the('area', numbers, 'number')} touches only as many covered cells as it has mines.`,
    say`So ${the('mine', mines)} are mines.`,
  ];
  return stage('Obvious mines', sentences, numbers[0]);
}
