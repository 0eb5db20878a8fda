import { expect, test } from 'vitest';
import { indexOf } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { findHint } from '../../src/solver/explain/hint.js';
import { stagesOf } from '../../src/wording/explanations/stages.js';
import { explainHint } from '../../src/wording/hints.js';
import { cell, positionFrom } from '../support/boards.js';
import { layoutsOf, outcomes, survivors, winsAfter } from '../support/reference-guesser.js';
import { coveredCells } from '../support/reference-solver.js';
import { rounds } from '../support/soak.js';
import { stuckPositions } from '../support/stuck-positions.js';

const hintIn = (position) => findHint(position, cell(1, 1));
const positionOf = (rows, mines) => positionFrom(rows.split(' '), mines);

test.each([
  ['1.21 23.. .... ....', 4, 'With perfect play it wins 75% of games from here, and no cell wins more.'],
  [
    '2.4... ...... ...... ...... ......',
    7,
    'The cell at (2,1) is safer, at 9.1%. But (1,6) tells you more, which saves guesses later. With perfect play it wins 77% of games from here.',
  ],
  [
    '0111 13.2 ...2 ..21',
    4,
    'It is part of a 50/50 with the cells at (3,2), (4,1) and (4,2). No number will ever settle it, so waiting would not help.',
  ],
  [
    '13.21... ...42... .....3.. ........ ........',
    11,
    'But (2,1) is part of a 50/50 with the cell at (2,2). No number will ever settle it, so waiting would not help.',
  ],
  [
    '00001.... 00002.... 22113.... ..12..... .324..... .1.......',
    13,
    'No later clue can tell it apart from the cell at (6,1), so waiting would not help.',
  ],
  [
    '02.32... 03...... 13...... ..2..... ........',
    10,
    'If you wait, it may become a 50/50 with the cells at (4,1), (4,2) and (5,1), and force a guess.',
  ],
  [
    '1.3.5... ........ ........ ........ ........',
    10,
    'is safer, at 7.4%. But if (1,7) is safe, its number has a 61% chance of proving another cell safe.',
  ],
  [
    '13.... ...... ...... ...... ......',
    7,
    'If it is safe, its number has a 14% chance of proving another cell safe.',
  ],
])('a guess says why: %s', (rows, mines, reason) => {
  const position = positionOf(rows, mines);
  expect(explainHint(hintIn(position), position)).toContain(reason);
});

test('the wins that it claims are those of perfect play', () => {
  const position = positionOf('1.21 23.. .... ....', 4);
  const hint = hintIn(position);
  const layouts = layoutsOf(position);
  const wins = winsAfter(layouts, indexOf(position, hint), coveredCells(position));
  expect(hint.reason).toMatchObject({ wins, layouts: layouts.length });
});

test('the chance of progress is the share of surviving layouts in which a cell is then safe', () => {
  const position = positionOf('13.... ...... ...... ...... ......', 7);
  const hint = hintIn(position);
  const guess = indexOf(position, hint);
  const layouts = layoutsOf(position);
  const others = coveredCells(position).filter((other) => other !== guess);
  const withSafeCell = outcomes(layouts, guess).filter((group) =>
    others.some((other) => survivors(group, other) === group.length),
  );
  expect(hint.reason.chance).toBeCloseTo(withSafeCell.flat().length / survivors(layouts, guess), 9);
});

test('a cell that is already a proved mine is not named as part of a 50/50', () => {
  let named = 0;
  for (const position of stuckPositions({ height: 9, width: 9, mines: 22 }, rounds(4, 60))) {
    const { chances } = computeOdds(position);
    const { reason } = hintIn(position);
    named += reason.cells.length;
    expect(reason.cells.filter((other) => chances[indexOf(position, other)] === 1)).toEqual([]);
  }
  expect(named).toBeGreaterThan(0);
});

test('the safer cell that a guess speaks of is shown, and has the risk that is given for it', () => {
  const position = positionOf('1.3.5... ........ ........ ........ ........', 10);
  const hint = hintIn(position);
  const [{ marks }] = stagesOf(hint, position);
  const [safer] = marks.find(({ role }) => role === 'group-y').cells;
  expect(computeOdds(position).chances[indexOf(position, safer)]).toBeCloseTo(0.074, 3);
});
