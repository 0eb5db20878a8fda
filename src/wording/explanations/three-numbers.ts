import type { Step } from '../../solver/explain/step.js';
import { hasItsMinesIn, restGoesTo } from './pairs.js';
import {
  cellsOutside,
  counted,
  joined,
  minesNeeded,
  type Named,
  sharedCells,
  spelled,
  the,
  theNumbers,
} from './phrases.js';
import { type Mark, type Phrase, type Stage, say } from './stage.js';
import type { Telling } from './telling.js';

export function threeNumberStages(step: Step, telling: Telling): Stage[] {
  const [first, middle, last] = telling.numbers;
  const groups: Mark[] = [
    { role: 'group-x', cells: sharedCells(first, middle) },
    { role: 'group-y', cells: sharedCells(last, middle) },
  ];
  const needsAllTheyAllow = middle.need === first.need + last.need + cellsOutside(middle, first, last).length;
  const [x, y] = groups.map(({ role, cells }) => the(role, cells));
  const sharing = say`the ${middle.chip} shares ${x} with the ${first.chip}, and ${y} with the ${last.chip}.`;
  const stages = (needsAllTheyAllow ? atMostStages : atLeastStages)(step, telling, groups);
  return [telling.stage([sharing]), ...stages];
}

/** The outer numbers limit what the middle one can get from its two groups. */
function atMostStages({ safeCells, mineCells }: Step, telling: Telling, [x, y]: readonly Mark[]): Stage[] {
  const [first, middle, last] = telling.numbers;
  const limit = ({ chip, need }: Named, { role, cells }: Mark): Phrase =>
    say`${the(role, cells)} can hold at most ${counted(need, 'mine')}, or the ${chip} would have too many.`;
  const stages = [telling.stage([limit(first, x), limit(last, y)])];
  const needs = say`the ${middle.chip} needs ${minesNeeded(middle)}`;
  if (mineCells.length > 0) {
    const most = `${first.need} + ${last.need} = ${first.need + last.need}`;
    const short = say`${needs}, but ${both(x, y)} can give it at most ${most}.`;
    stages.push(telling.stage([short, restGoesTo(middle, mineCells, telling)], [x, y]));
  }
  if (safeCells.length > 0) {
    const share = ({ need }: Named, { role, cells }: Mark): Phrase =>
      say`${spelled(need)} from ${the(role, cells)}`;
    const shares = say`${share(first, x)} and ${share(last, y)}`;
    const sentences = [
      mineCells.length > 0
        ? say`the ${middle.chip} must still get ${shares}.`
        : say`${needs} and has no other cells, so it must get ${shares}.`,
      say`That is all ${theNumbers([first, last])} need, so ${telling.areSafe(safeCells)}.`,
    ];
    stages.push(telling.stage(sentences, [telling.justFound(mineCells)]));
  }
  return stages;
}

/** The outer numbers put as many mines into the two groups as the middle one can take. */
function atLeastStages({ safeCells, mineCells }: Step, telling: Telling, [x, y]: readonly Mark[]): Stage[] {
  const [first, middle, last] = telling.numbers;
  const leastOf = (outer: Named): number => outer.need - cellsOutside(outer, middle).length;
  const bound = (outer: Named, { role, cells }: Mark): Phrase[] => {
    const own = cellsOutside(outer, middle);
    if (own.length === 0) return [say`${hasItsMinesIn(outer, role)}.`];
    const elsewhere = say`${the('group-z', own)} can hold only ${spelled(own.length)}`;
    return [
      say`the ${outer.chip} needs ${minesNeeded(outer)}, but ${elsewhere}.`,
      say`So ${the(role, cells)} must hold at least ${spelled(leastOf(outer))}.`,
    ];
  };
  const stages =
    mineCells.length === 0
      ? [telling.stage([...bound(first, x), ...bound(last, y)])]
      : [telling.stage(bound(first, x), [y]), telling.stage(bound(last, y), [x])];
  const least = `${leastOf(first)} + ${leastOf(last)} = ${middle.need}`;
  const full = say`the ${middle.chip} touches ${both(x, y)}. Their ${least} mines are all it needs.`;
  if (safeCells.length > 0)
    stages.push(telling.stage([full, say`So ${telling.areSafe(safeCells)}.`], [x, y]));
  if (mineCells.length > 0) {
    const short = [first, last].filter((outer) => leastOf(outer) < outer.need);
    const sentences = [
      safeCells.length > 0 ? [] : full,
      say`No more can be in ${safeCells.length > 0 ? both(x, y) : 'those cells'}, or the ${middle.chip} would have too many.`,
      say`So, for ${theNumbers(short)} to have enough, ${telling.areMines(mineCells)}.`,
    ];
    stages.push(telling.stage(sentences, [x, y]));
  }
  return stages;
}

function both(...groups: readonly Mark[]): Phrase {
  return joined(groups.map(({ role, cells }) => the(role, cells)));
}
