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
  ['1.21 23.. .... ....', 4, 'No cell is safer, and none is likelier to help.'],
  [
    '2.4... ...... ...... ...... ......',
    7,
    'The cell at (2,1) is a little safer, but its number would tell you less',
  ],
  ['13.21... ...42... .....3.. ........ ........', 11, 'safer, but you must take this 50/50'],
  [
    '1.3.5... ........ ........ ........ ........',
    10,
    'but its number would more often leave you guessing again.',
  ],
  ['1... .... .... ....', 9, 'a 33.3% risk: the 1 at (1,1) has its mine among this and the two cells at'],
  ['13.... ...... ...... ...... ......', 7, 'mines left lie among the 24 cells that no number touches.'],
])('a guess says why: %s', (rows, mines, reason) => {
  const position = positionOf(rows, mines);
  expect(explainHint(hintIn(position), position)).toContain(reason);
});

test.each([
  ['0111 13.2 ...2 ..21', 4, 'fifty-fifty'],
  ['00001.... 00002.... 22113.... ..12..... .324..... .1.......', 13, 'safe-or-fifty-fifty'],
  ['02.32... 03...... 13...... ..2..... ........', 10, 'trap'],
])('the reason for the guess in %s is known', (rows, mines, kind) => {
  expect(hintIn(positionOf(rows, mines)).reason.kind).toBe(kind);
});

test('a share of layouts agrees with the risk beside it', () => {
  const shares = [...stuckPositions({ height: 9, width: 9, mines: 22 }, rounds(8, 60))].flatMap(
    (position) => {
      const hint = hintIn(position);
      const said = /(\d+) of every (\d+)/.exec(explainHint(hint, position));
      return said ? [Math.abs(said[1] / said[2] - hint.odds)] : [];
    },
  );
  expect(shares.length).toBeGreaterThan(0);
  expect(Math.max(...shares)).toBeLessThan(0.01);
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
