import { distinct } from '../../game/geometry.js';
import { type Contradiction, cellsSettledBy, type Refutation, type Step } from '../../solver/explain/step.js';
import { miscountStages } from './count.js';
import { shortfall } from './pairs.js';
import { patternStages, subtractionStages } from './patterns.js';
import { cellsOutside, counted, itsMines, named, the, theCounted } from './phrases.js';
import { joinedStages, type Mark, type Phrase, type Stage, say, stage, withoutCapital } from './stage.js';
import { Telling } from './telling.js';
import { titleOf } from './titles.js';

/** The supposition, each link with its reason, the dead end, and what that proves. Earlier links stay in view. */
export function suppositionStages(step: Step, { supposed, links, contradiction }: Refutation): Stage[] {
  const title = titleOf(step);
  const { cell, isMine } = supposed;
  const start: Mark = { role: isMine ? 'supposed-mine' : 'supposed-safe', cells: [cell] };
  const chain = [start, ...settledBefore(step)];
  const opening = say`Suppose ${the(start.role, [cell])} were ${isMine ? 'a mine' : 'safe'}.`;
  const told = [stage(title, [opening], cell, chain)];

  for (const [index, link] of links.entries()) {
    const telling = new Telling(title, named(link.numbers), { chain: [...chain], link: index + 1 });
    const [first, ...others] =
      link.numbers.length === 1 ? [shortLink(link, telling)] : patternStages(link, telling);
    told.push(
      led(first, `Link ${index + 1}`),
      ...others.map((later) => led(later, `Still link ${index + 1}`)),
    );
    chain.push(
      { role: 'supposed-mine', cells: link.mineCells, link: index + 1 },
      { role: 'supposed-safe', cells: link.safeCells, link: index + 1 },
    );
  }

  const closing = [
    say`So the supposition was wrong: that cell cannot be ${isMine ? 'a mine' : 'safe'}.`,
    links.length > 0 ? say`the trial marks are taken away.` : [],
    say`${conclusionOf(step)}.`,
  ];
  return [
    ...joinedStages(told.slice(0, 2)),
    ...told.slice(2),
    ...contradictionStages(
      `${title}: ${contradiction.total ? 'adding up' : 'dead end'}`,
      contradiction,
      chain,
    ),
    stage(title, closing, cell),
  ];
}

/** Tells a step that no run of simple links proves. It says so, and claims no more than was done. */
export function everyArrangementStage(step: Step): Stage {
  const [cell] = cellsSettledBy(step);
  const total = step.total ? ' and the mine total' : '';
  const sentences = [
    say`This one is too tangled to tell link by link.`,
    say`the solver tried every way to place mines that fits ${the('area', step.numbers, 'number')}${total}.`,
    say`In all of them, ${conclusionOf(step)}.`,
  ];
  return stage(titleOf(step), sentences, cell, settledBefore(step));
}

function settledBefore({ numbers }: Step): Mark[] {
  return [
    { role: 'known-mine', cells: distinct(numbers.flatMap(({ knownMines }) => knownMines)) },
    { role: 'known-safe', cells: distinct(numbers.flatMap(({ knownSafe }) => knownSafe)) },
  ];
}

function led(linkStage: Stage, label: string): Stage {
  const [first, ...others] = linkStage.sentences;
  return { ...linkStage, sentences: [say`${label}: ${withoutCapital(first)}`, ...others] };
}

/** Tells a link that uses one number. It counts the mines around it, since a mark may stand on other cells too. */
function shortLink({ safeCells, mineCells }: Step, telling: Telling): Stage {
  const [{ chip, digit, need, cells }] = telling.numbers;
  const touched = counted(digit - need, 'mine');
  if (safeCells.length > 0) {
    return telling.stage([
      say`the ${chip} would touch ${touched}, and that is all it needs.`,
      say`So ${telling.areSafe(safeCells)}.`,
    ]);
  }
  const soFar = need < digit ? `touch only ${touched} so far, and ` : '';
  const room = `just ${counted(cells.length, 'cell')} left for ${itsMines(need, digit)}`;
  return telling.stage([
    say`${telling.givenSafe}the ${chip} would ${soFar}have ${room}.`,
    say`So ${telling.areMines(mineCells)}.`,
  ]);
}

function conclusionOf({ safeCells, mineCells }: Step): Phrase {
  return safeCells.length > 0
    ? say`${the('safe', safeCells)} is safe`
    : say`${the('mine', mineCells)} is a mine`;
}

function contradictionStages(
  title: string,
  { numbers, total }: Contradiction,
  chain: readonly Mark[],
): Stage[] {
  if (total) return miscountStages({ title, regions: numbers, total, chain, focus: chain[0].cells[0] });
  const telling = new Telling(title, named(numbers), { chain });
  return numbers.length === 1
    ? [unmetNumberStage(telling)]
    : [...subtractionStages(telling), unmetPairStage(telling)];
}

function unmetNumberStage(telling: Telling): Stage {
  const [{ chip, digit, need, cells, knownMines }] = telling.numbers;
  if (need < 0) {
    return telling.stage([
      say`But then the ${chip} would touch ${counted(knownMines.length, 'mine')}, counting those that were supposed.`,
      say`That is ${counted(-need, 'mine')} too many, which is impossible.`,
    ]);
  }
  const room = cells.length > 0 ? say`only ${theCounted('group-x', cells)}` : 'no cell';
  const soFar = need < digit ? `touch only ${counted(digit - need, 'mine')}, and ` : '';
  return telling.stage([
    say`But ${telling.givenSafe}the ${chip} would ${soFar}have ${room} left for ${itsMines(need, digit)}.`,
    say`That is impossible.`,
  ]);
}

function unmetPairStage(telling: Telling): Stage {
  const [fewer, more] = telling.numbers;
  const own = cellsOutside(more, fewer);
  const others = own.length > 0 ? say`only ${theCounted('group-y', own)} besides` : 'no other cell';
  return telling.stage([
    ...shortfall(fewer, more),
    say`the ${more.chip} has ${others}, so it could not get enough. That is impossible.`,
  ]);
}
