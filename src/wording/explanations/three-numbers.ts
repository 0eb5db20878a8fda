import { isAmong } from '../../game/geometry.js';
import type { Step } from '../../solver/explain/step.js';
import { hasItsMinesIn, holdAtMost, restGoesTo } from './pairs.js';
import type { Named } from './phrases.js';
import { cellsOutside, counted, itsMines, joined, sharedCells, spelled, the } from './phrases.js';
import type { Mark, Phrase, Stage } from './stage.js';
import { say } from './stage.js';
import type { Telling } from './telling.js';
export function threeNumberStages(step: Step, telling: Telling): Stage[] {
  const [first, middle, last] = telling.numbers;
  const groups: Mark[] = [
    { role: 'group-x', cells: sharedCells(first, middle) },
    { role: 'group-y', cells: sharedCells(last, middle) },
  ];
  const needsAllTheyAllow = middle.need === first.need + last.need + cellsOutside(middle, first, last).length;
  return (needsAllTheyAllow ? atMostStages : atLeastStages)(step, telling, groups);
}

/** The outer numbers limit what the middle one can get from its two groups. */
function atMostStages({ safeCells, mineCells }: Step, telling: Telling, [x, y]: readonly Mark[]): Stage[] {
  const [first, middle, last] = telling.numbers;
  const stages = [telling.stage([holdAtMost(x, first), holdAtMost(y, last)])];
  const most = first.need + last.need;
  if (mineCells.length > 0) {
    const limit = say`Together ${both(x, y)} give the ${middle.chip} ${counted(most, 'mine')} at most.`;
    stages.push(telling.stage([limit, restGoesTo(middle, mineCells, telling)]));
  }
  if (safeCells.length > 0) {
    const needs = say`To have enough, the ${middle.chip} needs ${spelled(first.need)} in ${the(x.role, x.cells)} and ${spelled(last.need)} in ${the(y.role, y.cells)}.`;
    const clearing = ({ chip, cells, need }: Named, group: Mark): Stage[] => {
      const own = cells.filter((cell) => isAmong(cell, safeCells));
      const full = say`the ${chip} gets ${itsMines(need, need)} from ${the(group.role, group.cells)}.`;
      return own.length > 0 ? [telling.stage([full, say`So ${telling.areSafe(own)}.`], [x, y])] : [];
    };
    stages.push(telling.stage([needs]), ...clearing(first, x), ...clearing(last, y));
  }
  return stages;
}

/** The outer numbers put as many mines into the two groups as the middle one can take. */
function atLeastStages({ safeCells, mineCells }: Step, telling: Telling, [x, y]: readonly Mark[]): Stage[] {
  const [first, middle, last] = telling.numbers;
  const leastOf = (outer: Named): number => outer.need - cellsOutside(outer, middle).length;
  const bound = (outer: Named, { role, cells }: Mark): Phrase[] => {
    const own = cellsOutside(outer, middle);
    if (own.length === 0) return [hasItsMinesIn(outer, role)];
    return [
      say`the ${outer.chip} needs ${counted(outer.need, 'mine')}, and ${the('group-z', own)} can hold only ${spelled(own.length)}.`,
      say`So at least ${spelled(leastOf(outer))} must be in ${the(role, cells)}.`,
    ];
  };
  const sum = `${leastOf(first)} + ${leastOf(last)} = ${middle.need}`;
  const full = say`${both(x, y)} put at least ${sum} mines beside the ${middle.chip}, which already fills it.`;
  const clearing = safeCells.length > 0 ? say`So ${telling.areSafe(safeCells)}.` : [];
  const filling = (outer: Named, { role, cells }: Mark): Stage[] => {
    const own = outer.cells.filter((cell) => isAmong(cell, mineCells));
    const exactly = say`So there ${leastOf(outer) === 1 ? 'is' : 'are'} exactly ${counted(leastOf(outer), 'mine')} in ${the(role, cells)}.`;
    return own.length > 0 ? [telling.stage([exactly, restGoesTo(outer, own, telling)], [x, y])] : [];
  };
  return [
    telling.stage(bound(first, x)),
    telling.stage(bound(last, y), [x]),
    telling.stage([full, clearing]),
    ...filling(first, x),
    ...filling(last, y),
  ];
}

function both(...groups: readonly Mark[]): Phrase {
  return joined(groups.map(({ role, cells }) => the(role, cells)));
}
