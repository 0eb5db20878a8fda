import type { Cell } from '../../game/geometry.js';
import type { Clue, Reading } from '../../solver/explain/readings.js';
import { flagTest } from '../../solver/explain/shown-steps.js';
import type { Step } from '../../solver/explain/step.js';
import { cellsSettledBy } from '../../solver/explain/step.js';
import { plural } from '../grammar.js';
import { counted, itsMines, joined, spelled, the, theCounted } from './phrases.js';
import type { Mark, Phrase, Stage } from './stage.js';
import { GROUP_ROLES, say, stage } from './stage.js';
import type { Setting } from './telling.js';
import { Telling } from './telling.js';
/** A count's numbers share no cell, so each is a group with a known number of mines. */
export interface Count {
  readonly numbers: readonly Clue[];
  readonly total: Reading;
}

export function sumStages(step: Step, count: Count, setting: Setting): Stage[] {
  const { safeCells, mineCells } = step;
  const left = count.total.need - minesIn(count.numbers);
  const isBare = count.numbers.length === 0;
  const other = isBare ? 'covered cell' : 'other cell';
  const allFound = isBare ? 'No mine is left' : `That is all ${spelled(count.total.need)} of the mines left`;
  const conclusion =
    safeCells.length > 0
      ? [
          say`${count.total.need === 1 ? 'That is the only mine left' : allFound}.`,
          say`So ${the('safe', safeCells)} ${safeCells.length === 1 ? 'is' : 'are'} safe.`,
        ]
      : [
          say`${leftOver(count)}, and only ${counted(left, other)}.`,
          say`So ${the('mine', mineCells)} ${mineCells.length === 1 ? 'is a mine' : 'are mines'}.`,
        ];
  return tallyStages(count, conclusion, cellsSettledBy(step)[0], setting);
}

/** The end of a supposition that the total does not allow. */
export function miscountStages(count: Count, supposed: Cell, setting: Setting): Stage[] {
  const { numbers, total } = count;
  const left = total.need - minesIn(numbers);
  const elsewhere = total.cells.length - numbers.flatMap(({ cells }) => cells).length;
  const fault =
    left < 0
      ? say`That is ${counted(-left, 'mine')} more than the board has left.`
      : say`${leftOver(count)}, but ${elsewhere > 0 ? 'only ' : ''}${counted(elsewhere, 'other cell')}.`;
  return tallyStages(count, [fault, say`That is impossible.`], supposed, setting);
}

/** The mines that are left, then each group with a running sum, and then the ending. */
function tallyStages(
  { numbers, total }: Count,
  ending: readonly Phrase[],
  focus: Cell,
  setting: Setting,
): Stage[] {
  const covered: Mark = { role: 'lit', cells: total.cells };
  const groups = numbers.map(({ cells }, nth): Mark => ({ role: GROUP_ROLES.at(nth) ?? 'area', cells }));
  const tally = numbers.map((clue, nth) => {
    const telling = new Telling(setting, [clue], 'digit');
    const [{ chip, digit, need, knownMines }] = telling.numbers;
    const known = knownMines.length > 0 ? say`touches ${telling.minesAt(knownMines)}, and ` : [];
    const before = minesIn(numbers.slice(0, nth));
    const sentences = [
      say`the ${chip} ${known}has ${itsMines(need, digit)} in ${the(groups[nth].role, clue.cells)}.`,
      nth > 0 ? say`That makes ${before} + ${need} = ${before + need} so far.` : [],
    ];
    return telling.stage(sentences, [...groups.slice(0, nth), covered]);
  });
  return [
    counterStage(total, focus, setting),
    ...tally,
    stage(setting.title, ending, focus, [...groups, covered]),
  ];
}

/** It starts from the counter that the player sees, which believes every flag and knows no other mine. */
function counterStage(total: Reading, focus: Cell, { position, title, isSupposing }: Setting): Stage {
  const isFlagged = flagTest(position);
  const unflagged = total.knownMines.filter((mine) => !isFlagged(mine));
  const doubted = [...total.cells, ...total.knownSafe].filter(isFlagged);
  const counter = position.mines - position.flags.length;
  const found = isSupposing ? 'found or supposed' : 'found';
  const changes = [
    unflagged.length > 0 ? say`take off ${theCounted('lit', unflagged, 'mine')} ${found} here` : [],
    doubted.length > 0 ? say`put back ${theCounted('lit', doubted, 'flag')} that this does not rely on` : [],
  ];
  const sum = `${counter}${unflagged.length > 0 ? ` - ${unflagged.length}` : ''}${doubted.length > 0 ? ` + ${doubted.length}` : ''}`;
  const sentences = [
    say`the counter says that ${plural(counter, 'mine')} ${counter === 1 ? 'is' : 'are'} left.`,
    joined(changes).length > 0 ? say`${joined(changes)}: ${sum} = ${total.need}.` : [],
  ];
  return stage(title, sentences, focus, [{ role: 'lit', cells: total.cells }]);
}

function leftOver({ numbers, total }: Count): string {
  const held = minesIn(numbers);
  const mines = plural(total.need - held, 'mine');
  return held > 0
    ? `Of the ${total.need} to find, that leaves ${total.need} - ${held} = ${mines}`
    : `That leaves ${mines}`;
}

function minesIn(numbers: readonly Clue[]): number {
  return numbers.reduce((mines, { need }) => mines + need, 0);
}
