import { expect, test } from 'vitest';
import { indexOf } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { findHint } from '../../src/solver/explain/hint.js';
import { explainHint } from '../../src/wording/hints.js';
import { cell, positionFrom } from '../support/boards.js';
import { layoutsOf, outcomes, survivors, winsAfter } from '../support/reference-guesser.js';
import { coveredCells } from '../support/reference-solver.js';
import { rounds } from '../support/soak.js';
import { stuckPositions } from '../support/stuck-positions.js';

const hintIn = (position) => findHint(position, cell(1, 1));
const positionOf = (rows, mines) => positionFrom(rows.split(' '), mines);

test.each([
  ['1.21 23.. .... ....', 4, 'With good play it wins 9 of the 12 layouts left.'],
  [
    '2.4... ...... ...... ...... ......',
    7,
    'Another cell has only 9.1%, but with good play this one wins 3897 of the 5082 layouts left.',
  ],
  [
    '0111 13.2 ...2 ..21',
    4,
    'Its 50/50 with the cells at (3,2), (4,1) and (4,2) can never be resolved, so take it now.',
  ],
  [
    '13.21... ...42... .....3.. ........ ........',
    11,
    "but this one's 50/50 with the cell at (2,2) can never be resolved, so take it now.",
  ],
  [
    '00001.... 00002.... 22113.... ..12..... .324..... .1.......',
    13,
    'It is either safe or in a 50/50 with the cell at (6,1) that can never be resolved, so take it now.',
  ],
  [
    '02.32... 03...... 13...... ..2..... ........',
    10,
    'It may end up in a 50/50 with the cells at (4,1), (4,2) and (5,1), so some of its risk has to be taken anyway.',
  ],
  [
    '1.3.5... ........ ........ ........ ........',
    10,
    "Another cell has only 7.4%, but this one's number will probably settle the cells at (1,8), (2,7) and (2,8).",
  ],
  ['13.... ...... ...... ...... ......', 7, 'The chance that its number proves another cell safe is 14%.'],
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

test('a cell that is already a proved mine is not one that the guess will settle', () => {
  let named = 0;
  for (const position of stuckPositions({ height: 9, width: 9, mines: 22 }, rounds(3, 60))) {
    const { chances } = computeOdds(position);
    const { reason } = hintIn(position);
    named += reason.cells.length;
    expect(reason.cells.filter((other) => chances[indexOf(position, other)] === 1)).toEqual([]);
  }
  expect(named).toBeGreaterThan(rounds(0, 50));
});
