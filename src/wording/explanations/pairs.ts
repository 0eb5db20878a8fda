import type { Cell } from '../../game/geometry.js';
import { sameCell } from '../../game/geometry.js';
import type { Step } from '../../solver/explain/step.js';
import type { Named } from './phrases.js';
import { cellsOutside, counted, itsMines, sharedCells, spelled, the, theCounted } from './phrases.js';
import type { Mark, Phrase, Role, Stage } from './stage.js';
import { say } from './stage.js';
import type { Telling } from './telling.js';
// The numbers here are already reduced, so a number's digit and its need are the same to the reader.

export function pairStages({ safeCells, mineCells }: Step, telling: Telling): Stage[] {
  const [fewer, more] = telling.numbers;
  const shared: Mark = { role: 'group-x', cells: sharedCells(fewer, more) };
  const theShared = the(shared.role, shared.cells);
  if (mineCells.length === 0) {
    const enough = say`the ${more.chip} touches ${theShared} too, so it gets ${itsMines(more.need, more.need)} there.`;
    return [
      telling.stage([hasItsMinesIn(fewer, shared.role)]),
      telling.stage([enough, say`Then ${telling.areSafe(safeCells)}.`]),
    ];
  }
  const mines = overflowStage(fewer, more, telling);
  if (safeCells.length === 0) return [mines];
  const sentences = [
    say`the ${more.chip} needs ${spelled(fewer.need)} more, so ${theShared} do hold ${counted(fewer.need, 'mine')}.`,
    say`That is all the ${fewer.chip} needs, so ${telling.areSafe(safeCells)}.`,
  ];
  return [mines, telling.stage(sentences)];
}

/** A 1-2 at one end of the wall gives a mine. From there, one number at a time settles the rest. */
export function wallStages(telling: Telling): Stage[] {
  const [first, second] = telling.numbers;
  const [last, nextToLast] = telling.numbers.toReversed();
  const [firstMine] = cellsOutside(second, first);
  const lastMine = cellsOutside(nextToLast, last);
  const clearing = ({ chip, cells }: Named, mine: Cell): Stage =>
    telling.stage([
      say`the ${chip} touches ${telling.theMine(mine)}, and needs no more.`,
      say`So ${telling.areSafe(cells.filter((cell) => !sameCell(cell, mine)))}.`,
    ]);
  return [
    overflowStage(first, second, telling),
    clearing(last, firstMine),
    telling.stage([
      say`Now the ${nextToLast.chip} has only one cell for its second mine.`,
      say`So ${telling.areMines(lastMine)}.`,
    ]),
    clearing(first, lastMine[0]),
  ];
}

/** "The 1 has its mine among the two x cells." */
export function hasItsMinesIn({ chip, need, cells }: Named, role: Role): Phrase {
  return say`the ${chip} has ${itsMines(need, need)} among ${theCounted(role, cells)}.`;
}

/** "The x cells touch the 1, so they hold one mine at most." */
export function holdAtMost({ role, cells }: Mark, { chip, need }: Named): Phrase {
  const [touch, hold] = cells.length === 1 ? ['touches', 'it holds'] : ['touch', 'they hold'];
  return say`${the(role, cells)} ${touch} the ${chip}, so ${hold} ${counted(need, 'mine')} at most.`;
}

/** "The 2 needs two and has only one other cell, so the ● cell is a mine." */
export function restGoesTo({ chip, need }: Named, cells: readonly Cell[], telling: Telling): Phrase {
  return say`the ${chip} needs ${spelled(need)} and has only ${counted(cells.length, 'other cell')}, so ${telling.areMines(cells)}.`;
}

function overflowStage(fewer: Named, more: Named, telling: Telling): Stage {
  const limit = holdAtMost({ role: 'group-x', cells: sharedCells(fewer, more) }, fewer);
  return telling.stage([limit, restGoesTo(more, cellsOutside(more, fewer), telling)]);
}
