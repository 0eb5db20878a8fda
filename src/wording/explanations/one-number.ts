import { distinct } from '../../game/geometry.js';
import type { Step } from '../../solver/explain/step.js';
import { counted, itsMines, the } from './phrases.js';
import type { Stage } from './stage.js';
import { say, stage } from './stage.js';
import type { Telling } from './telling.js';
export function allMinesStage({ mineCells }: Step, telling: Telling): Stage {
  const [{ chip, digit, need, knownMines }] = telling.numbers;
  const soFar = knownMines.length > 0 ? say`touches ${telling.minesAt(knownMines)}, and ` : [];
  return telling.stage([
    say`the ${chip} ${soFar}has only ${counted(need, 'cell')} for ${itsMines(need, digit)}.`,
    say`So ${telling.areMines(mineCells)}.`,
  ]);
}

export function allFoundStage({ safeCells }: Step, telling: Telling): Stage {
  const [{ chip, digit, knownMines }] = telling.numbers;
  const reason =
    digit === 0
      ? say`the blank ${chip} has no mine beside it.`
      : say`the ${chip} touches ${telling.minesAt(knownMines)}, which is all it needs.`;
  return telling.stage([reason, say`So ${telling.areSafe(safeCells)}.`]);
}

/** Tells two or more steps at once. Their numbers share one colour, which leaves the others for harder steps. */
export function obviousMinesStage(steps: readonly Step[]): Stage {
  const numbers = distinct(steps.flatMap((step) => step.numbers));
  const mines = distinct(steps.flatMap(({ numbers: [{ cells, knownMines }] }) => [...cells, ...knownMines]));
  const sentences = [
    say`Each of ${the('area', numbers, 'number')} touches only as many covered cells as it has mines.`,
    say`So ${the('mine', mines)} are mines.`,
  ];
  return stage('First: the obvious mines', sentences, numbers[0]);
}
