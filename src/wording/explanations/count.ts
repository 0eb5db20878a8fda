import type { Cell } from '../../game/geometry.js';
import type { Clue, Reading } from '../../solver/explain/readings.js';
import type { Step } from '../../solver/explain/step.js';
import { plural } from '../grammar.js';
import { counted, itsMines, type Named, named, the } from './phrases.js';
import { GROUP_ROLES, type Mark, type Phrase, type Stage, say } from './stage.js';
import { Telling } from './telling.js';

const REGIONS_AT_ONCE = 3;

/** A count's numbers share no cell, so each is a region with a known number of mines. */
export interface Count {
  readonly title: string;
  readonly regions: readonly Clue[];
  readonly total: Reading;
  readonly chain?: readonly Mark[];
  /** Where to look while no region is on show. */
  readonly focus: Cell;
}

export function sumStages({ safeCells, mineCells }: Step, count: Count): Stage[] {
  const { title, regions, total, focus } = count;
  const telling = new Telling(title, [], { readings: [total] });
  const left = total.need - minesIn(regions);
  const groups =
    regions.length > 0 ? say`So ${theRegions(regions)} hold ${shareOf(minesIn(regions), total.need)}.` : [];
  const others = regions.length > 0 ? 'other covered cell' : 'covered cell';
  const conclusion =
    safeCells.length > 0
      ? say`No mine is left for any other cell, so ${telling.areSafe(safeCells)}.`
      : say`That leaves ${counted(left, 'mine')}, and only ${counted(left, others)} to hold ${left === 1 ? 'it' : 'them'}. So ${telling.areMines(mineCells)}.`;
  if (regions.length === 0) return [telling.stage([...minesLeft(telling, total), conclusion], [], focus)];
  return [...tallyStages(count), telling.stage([groups, conclusion], [], focus)];
}

/** The end of a supposition that the total does not allow. */
export function miscountStages(count: Count): Stage[] {
  const { title, regions, total, chain, focus } = count;
  const telling = new Telling(title, [], { chain, readings: [total] });
  const held = minesIn(regions);
  const elsewhere = total.cells.length - regions.flatMap(({ cells }) => cells).length;
  const groups =
    regions.length > 0
      ? say`${theRegions(regions)} would hold ${plural(held, 'mine')}, and ${total.need} ${total.need === 1 ? 'is' : 'are'} left to find.`
      : [];
  const room = elsewhere === 0 ? 'no other covered cell' : `only ${plural(elsewhere, 'other covered cell')}`;
  const verdict =
    held > total.need
      ? say`That is ${plural(held - total.need, 'mine')} too many, which is impossible.`
      : say`There would be ${room} for the remaining ${plural(total.need - held, 'mine')}, which is impossible.`;
  if (regions.length === 0) return [telling.stage([...minesLeft(telling, total), verdict], [], focus)];
  return [...tallyStages(count), telling.stage([groups, verdict], [], focus)];
}

/** The mines left, and then the regions, a few at a time, with a running sum. */
function tallyStages({ title, regions, total, chain, focus }: Count): Stage[] {
  const whole = new Telling(title, [], { chain, readings: [total] });
  const stages = [whole.stage(minesLeft(whole, total), [], focus)];
  for (let start = 0; start < regions.length; start += REGIONS_AT_ONCE) {
    const earlier = regions.slice(0, start);
    const numbers = named(regions.slice(start, start + REGIONS_AT_ONCE));
    const terms = [...(start > 0 ? [minesIn(earlier)] : []), ...numbers.map(({ need }) => need)];
    const counted = earlier.flatMap(({ cells }) => cells);
    const before = say`With the ${plural(minesIn(earlier), 'mine')} in ${the('area', counted)}`;
    const lead = start > 0 ? before : 'Together';
    const sum = say`${lead}, that is ${terms.join(' + ')} = ${minesIn([...earlier, ...numbers])} mines.`;
    const sentences = [...numbers.map(region), terms.length > 1 ? sum : []];
    stages.push(new Telling(title, numbers, { chain }).stage(sentences));
  }
  return stages;
}

function minesLeft({ settledMines }: Telling, { need, knownMines }: Reading): Phrase[] {
  const all = need + knownMines.length;
  const board = `the whole board has ${plural(all, 'mine')}`;
  if (knownMines.length === 0) return [say`${board}.`];
  if (need < 0) return [say`${board}, but there would be ${settledMines}.`];
  return [
    say`${board}.`,
    say`Take away the ${settledMines}, and ${need === 0 ? 'none' : need} ${need > 1 ? 'are' : 'is'} left to find.`,
  ];
}

function region({ chip, digit, need, cells }: Named, index: number): Phrase {
  return say`the ${chip} has ${itsMines(need, digit)} in ${the(GROUP_ROLES[index], cells)}.`;
}

function theRegions(regions: readonly Clue[]): Phrase {
  return the(
    regions.length === 1 ? 'group-x' : 'area',
    regions.flatMap(({ cells }) => cells),
  );
}

function shareOf(held: number, left: number): string {
  if (held < left) return `exactly ${held} of the ${left} mines left`;
  if (left === 1) return 'the one mine left';
  return left === 2 ? 'both of the mines left' : `all ${left} of the mines left`;
}

function minesIn(regions: readonly Clue[]): number {
  return regions.reduce((mines, { need }) => mines + need, 0);
}
