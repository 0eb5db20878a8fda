import type { Cell } from '../../game/geometry.js';
import { type Contradiction, cellsSettledBy, type Refutation, type Step } from '../../solver/explain/step.js';
import { miscountStages } from './count.js';
import { shortfall } from './pairs.js';
import { patternStages, subtractionStages } from './patterns.js';
import { cellsOutside, counted, named, the } from './phrases.js';
import { type Phrase, type Stage, say, stage } from './stage.js';
import { Telling } from './telling.js';
import { titleOf } from './titles.js';

/** The supposition, each link with its reason, the contradiction, and what that proves. */
export function suppositionStages(step: Step, { supposed, links, contradiction }: Refutation): Stage[] {
  const title = titleOf(step);
  const { cell, isMine } = supposed;
  const opening = [
    isMine
      ? say`Suppose ${the('supposed-mine', [cell])} were a mine.`
      : say`Suppose ${the('supposed-safe', [cell])} were safe.`,
    say`See what would follow from that.`,
  ];
  const stages = [stage(title, opening, cell, [{ role: 'area', cells: step.numbers }])];

  const cells = [cell];
  for (const [index, link] of links.entries()) {
    const linkTitle = `${title}: link ${index + 1}`;
    stages.push(...patternStages(link, new Telling(linkTitle, named(link.numbers), [...cells])));
    cells.push(...cellsSettledBy(link));
  }
  stages.push(
    ...contradictionStages(
      `${title}: ${contradiction.total ? 'adding up' : 'dead end'}`,
      contradiction,
      cells,
    ),
  );

  const closing = [
    say`Supposing ${isMine ? 'a mine' : 'no mine'} there led to something impossible.`,
    say`So ${conclusionOf(step)}.`,
  ];
  return [...stages, stage(title, closing, cell, [{ role: 'area', cells: step.numbers }])];
}

/** For a step that no run of simple links proves. It says so, and claims no more than was done. */
export function everyArrangementStage(step: Step): Stage {
  const [cell] = cellsSettledBy(step);
  const total = step.total ? ' and the mine total' : '';
  const sentences = [
    say`This one is too tangled to tell link by link.`,
    say`the solver tried every way to place mines that fits ${the('area', step.numbers, 'number')}${total}.`,
    say`In all of them, ${conclusionOf(step)}.`,
  ];
  return new Telling(titleOf(step), [], [], step.numbers).stage(sentences, [], cell);
}

function conclusionOf({ safeCells, mineCells }: Step): Phrase {
  return safeCells.length > 0
    ? say`${the('safe', safeCells)} is safe`
    : say`${the('mine', mineCells)} is a mine`;
}

function contradictionStages(
  title: string,
  { numbers, total }: Contradiction,
  supposed: readonly Cell[],
): Stage[] {
  if (total) return miscountStages({ title, regions: numbers, total, supposed, focus: supposed[0] });
  const telling = new Telling(title, named(numbers), supposed);
  return numbers.length === 1
    ? [unmetNumberStage(telling)]
    : [...subtractionStages(telling), unmetPairStage(telling)];
}

function unmetNumberStage(telling: Telling): Stage {
  const [{ chip, digit, need, cells, knownMines }] = telling.numbers;
  if (need < 0) {
    return telling.stage([
      say`But the ${chip} would then touch ${telling.settledMines}.`,
      say`That is ${counted(-need, 'mine')} too many.`,
    ]);
  }
  const room = cells.length + knownMines.length;
  const left = `${room > 0 ? 'only ' : ''}${counted(room, 'cell')} left`;
  const sentences = [
    say`But ${telling.givenSafe}the ${chip} would have ${left}.`,
    say`It needs ${counted(digit, 'mine')}, so that is impossible.`,
  ];
  return telling.stage(sentences, [{ role: 'group-x', cells }]);
}

function unmetPairStage(telling: Telling): Stage {
  const [fewer, more] = telling.numbers;
  const own = cellsOutside(more, fewer);
  const others = own.length > 0 ? say`only ${the('group-y', own)} besides` : 'no other cell';
  return telling.stage([
    ...shortfall(fewer, more),
    say`the ${more.chip} has ${others}, so it cannot get enough.`,
  ]);
}
