import type { Clue } from '../../solver/explain/readings.js';
import type { Refutation, Step } from '../../solver/explain/step.js';
import { cellsSettledBy } from '../../solver/explain/step.js';
import { miscountStages } from './count.js';
import { holdAtMost } from './pairs.js';
import { patternStages } from './patterns.js';
import type { Named } from './phrases.js';
import {
  cellsOutside,
  counted,
  itsMines,
  joined,
  litAround,
  sharedCells,
  spelled,
  the,
  theCounted,
} from './phrases.js';
import type { Chip, Phrase, Stage } from './stage.js';
import { say, stage } from './stage.js';
import type { Setting } from './telling.js';
import { Telling } from './telling.js';
/** The supposed cell, each consequence in turn, the number that breaks, and what that proves. */
export function suppositionStages(step: Step, refutation: Refutation, outer: Setting): Stage[] {
  const { supposed, links, contradiction } = refutation;
  const { cell, isMine } = supposed;
  const state = isMine ? 'a mine' : 'safe';
  const setting = { ...outer, title: `${outer.title}: if it were ${state}`, isSupposing: true };
  const scene = [{ role: 'lit', cells: step.numbers } as const, litAround(step.numbers)];
  const opening = say`Suppose that ${the(isMine ? 'if-mine' : 'if-safe', [cell])} is ${state}, and see what follows.`;
  const closing = [say`So the cell that we supposed cannot be ${state}.`, say`${conclusionOf(step)}.`];
  const { numbers, total } = contradiction;
  return [
    stage(outer.title, [opening], cell, scene),
    ...links.flatMap((link) => patternStages(link, setting)),
    ...(total ? miscountStages({ numbers, total }, cell, setting) : brokenStages(numbers, setting)),
    stage(outer.title, closing, cell, scene),
  ];
}

/** Tells a step that no run of simple links proves. It says so, and claims no more than was done. */
export function everyArrangementStage(step: Step, { title }: Setting): Stage {
  const total = step.total ? ' and the counter' : '';
  const sentences = [
    say`This is too tangled to tell, so the solver tried every layout that fits ${the('area', step.numbers, 'number')}${total}.`,
    say`In all of them, ${conclusionOf(step)}.`,
  ];
  return stage(title, sentences, cellsSettledBy(step)[0], [litAround(step.numbers)]);
}

function conclusionOf({ safeCells, mineCells }: Step): Phrase {
  return safeCells.length > 0
    ? say`${the('safe', safeCells)} is safe`
    : say`${the('mine', mineCells)} is a mine`;
}

function brokenStages(numbers: readonly Clue[], setting: Setting): Stage[] {
  if (numbers.length === 1) return [brokenNumberStage(new Telling(setting, numbers, 'digit'))];
  const telling = new Telling(setting, numbers, 'need');
  const [fewer, more] = telling.numbers;
  const others = cellsOutside(more, fewer);
  const besides =
    others.length > 0
      ? say`with ${theCounted('group-y', others)} it gets only ${fewer.need} + ${others.length} = ${fewer.need + others.length}`
      : 'it has no other cell';
  const sentences = [
    holdAtMost({ role: 'group-x', cells: sharedCells(fewer, more) }, fewer),
    say`But the ${broken(more)} needs ${spelled(more.need)}, and ${besides}: impossible.`,
  ];
  return [...telling.reduction(), telling.stage(sentences)];
}

function brokenNumberStage(telling: Telling): Stage {
  const [number] = telling.numbers;
  const { digit, need, cells, knownMines } = number;
  const soFar = knownMines.length > 0 ? say`touch ${telling.minesAt(knownMines)}` : [];
  const room = say`have ${cells.length > 0 ? 'only ' : ''}${counted(cells.length, 'cell')} for ${itsMines(need, digit)}`;
  return telling.stage([
    say`But then the ${broken(number)} would ${joined([soFar, need < 0 ? [] : room])}.`,
    say`That is ${need < 0 ? 'too many' : 'impossible'}.`,
  ]);
}

function broken({ chip }: Named): Chip {
  return { ...chip, role: 'broken' };
}
