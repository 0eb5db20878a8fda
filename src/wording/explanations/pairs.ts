import { type Cell, isAmong } from '../../game/geometry.js';
import type { Step } from '../../solver/explain/step.js';
import {
  cellsOutside,
  counted,
  minesNeeded,
  type Named,
  sharedCells,
  spelled,
  the,
  theCounted,
  theNumbers,
} from './phrases.js';
import { type Phrase, type Role, type Stage, say } from './stage.js';
import type { Telling } from './telling.js';

export function pairStages({ safeCells, mineCells }: Step, telling: Telling): Stage[] {
  if (mineCells.length === 0) return [subsetStage(safeCells, telling)];
  const [fewer, more] = telling.numbers;
  const mines = telling.stage(overflow(fewer, more, telling));
  if (safeCells.length === 0) return [mines];
  const shared = the('group-x', sharedCells(fewer, more));
  const sentences = [
    say`the ${more.chip} has ${counted(fewer.need, 'more mine')}, somewhere in ${shared}.`,
    say`the ${fewer.chip} touches those too, and ${enoughFor(fewer)} it still needs.`,
    say`So ${telling.areSafe(safeCells)}.`,
  ];
  return [mines, telling.stage(sentences, [telling.justFound(mineCells)])];
}

/** A 1-2 from one end of the wall gives a mine, which leads to the other. The numbers at the ends need no more. */
export function wallStages({ safeCells, mineCells }: Step, telling: Telling): Stage[] {
  const [first, second] = telling.numbers;
  const [last, nextToLast] = telling.numbers.toReversed();
  const found = cellsOutside(second, first);
  const spare = sharedCells(last, nextToLast).filter((cell) => !isAmong(cell, found));
  const lastMine = cellsOutside(nextToLast, last);
  const fromOtherEnd = [
    say`${the('mine', found, 'mine')} is all that the ${last.chip} still needs, so ${the('group-y', spare)} cannot be a mine.`,
    say`the ${nextToLast.chip} touches that mine too, but needs one more.`,
  ];
  const onlyPlace = say`the ${nextToLast.chip} has just one cell left besides ${the('group-y', spare)}, so ${telling.areMines(lastMine)}.`;
  return [
    telling.stage(overflow(first, second, telling)),
    telling.stage(fromOtherEnd),
    // This gets a stage of its own, so that the two mines are never on show together as "the mine".
    telling.stage([onlyPlace], [{ role: 'known-mine', cells: found }]),
    telling.stage([
      say`${theNumbers([first, last])} each touch one of ${the('mine', mineCells, 'mine')}.`,
      say`That is all they still need, so ${telling.areSafe(safeCells)}.`,
    ]),
  ];
}

function subsetStage(safeCells: readonly Cell[], telling: Telling): Stage {
  const [inner, outer] = telling.numbers;
  const all = inner.cells.length === 2 ? 'both' : `all ${spelled(inner.cells.length)}`;
  return telling.stage([
    say`${hasItsMinesIn(inner, 'group-x')}.`,
    say`the ${outer.chip} touches ${all}, and ${enoughFor(inner)} it needs.`,
    say`So ${telling.areSafe(safeCells)}.`,
  ]);
}

function enoughFor({ need }: Named): string {
  return need === 1 ? 'that mine is all' : 'those mines are all';
}

/** "the 1 has its mine in one of the two x cells" */
export function hasItsMinesIn({ chip, need, cells, knownMines }: Named, role: Role): Phrase {
  const its = knownMines.length > 0 ? 'its last' : 'its';
  const mines = need === 1 ? 'mine in one of' : `${counted(need, 'mine')} among`;
  return say`the ${chip} has ${its} ${mines} ${theCounted(role, cells)}`;
}

function overflow(fewer: Named, more: Named, telling: Telling): Phrase[] {
  return [...shortfall(fewer, more), restGoesTo(more, cellsOutside(more, fewer), telling)];
}

/** Why the shared cells cannot give `more` all that it needs. */
export function shortfall(fewer: Named, more: Named): Phrase[] {
  const shared = theCounted('group-x', sharedCells(fewer, more));
  const theLimiter = say`the ${fewer.digit === more.digit ? 'other ' : ''}${fewer.chip}`;
  const limit =
    fewer.knownMines.length > 0
      ? say`as ${theLimiter} needs just ${spelled(fewer.need)} more`
      : say`or ${theLimiter} would have too many`;
  return [
    say`the ${more.chip} needs ${minesNeeded(more)}.`,
    say`${shared} can hold only ${spelled(fewer.need)}, ${limit}.`,
  ];
}

export function restGoesTo({ chip }: Named, cells: readonly Cell[], telling: Telling): Phrase {
  const others = cells.length === 1 ? 'one other cell' : counted(cells.length, 'other cell');
  return say`the ${chip} has just ${others}, so ${telling.areMines(cells)}.`;
}
