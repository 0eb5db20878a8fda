import { describe, expect, test } from 'vitest';
import { cellAt, indexOf } from '../../src/game/geometry.js';
import { layoutOf, neighbourCounts } from '../../src/game/layout.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { redrawFor } from '../../src/solver/luck/referee.js';
import { arePlainlySafe } from '../../src/solver/luck/request.js';
import { cell, dealtGame, latticePosition, play, positionFrom } from '../support/boards.js';
import { expectEvenDraws, minesOf } from '../support/evenness.js';
import { coveredCells, mineListsOf } from '../support/reference-solver.js';
import { isSoak, rounds } from '../support/soak.js';

function layoutWith({ height, width }, mines) {
  const mineAt = new Uint8Array(height * width);
  for (const mine of mines) mineAt[mine] = 1;
  return layoutOf(height, width, mineAt);
}

/** A move on a small position, with every layout that fits it, by whether the move hits a mine there. */
function moveOn(rows, mines, targets) {
  const position = positionFrom(rows, mines);
  const stake = { targets, flags: position.flags.map((flag) => cellAt(position, flag)) };
  const hits = (list) => targets.some((target) => list.includes(indexOf(position, target)));
  const all = mineListsOf(position);
  return {
    fatal: all.filter(hits),
    harmless: all.filter((list) => !hits(list)),
    redraw: (isStrict, list, seed = 0) =>
      redrawFor({ isStrict, position, layout: layoutWith(position, list), stake, seed: `redraw ${seed}` }),
  };
}

const EACH = rounds(25, 300);
/** Each pair of 1s has one mine or two, and no cell is safe. */
const STUCK = ['1.1...1.1', '.........'];
/** The 0 proves its neighbours safe. */
const WITH_SAFE_CELLS = ['1.1....0', '........'];

describe.each([
  ['a cell beside a number', STUCK, 4, [cell(1, 2)]],
  ['a cell that no number touches', STUCK, 4, [cell(2, 5)]],
  ['a chord', ['1.1...1.1', 'F........'], 4, [cell(1, 2), cell(2, 2)]],
])('a needed guess on %s', (_, rows, mines, targets) => {
  const { fatal, harmless, redraw } = moveOn(rows, mines, targets);

  test.each([false, true])('is saved by any harmless layout, each as likely (strict: %s)', (isStrict) => {
    expectEvenDraws(harmless, EACH, (round) => redraw(isStrict, fatal[0], round));
  });

  test('leaves a harmless layout as it is', () => {
    expect(harmless.flatMap((list) => [redraw(false, list), redraw(true, list)]).filter(Boolean)).toEqual([]);
  });
});

describe.each([
  ['a cell beside a number', WITH_SAFE_CELLS, 3, [cell(1, 2)]],
  ['a cell that no number touches', WITH_SAFE_CELLS, 3, [cell(1, 5)]],
  ['a chord', ['1.1F...0', '........'], 3, [cell(1, 2), cell(2, 2), cell(2, 3), cell(2, 4)]],
])('a needless guess on %s', (_, rows, mines, targets) => {
  const { fatal, harmless, redraw } = moveOn(rows, mines, targets);

  test('loses under strict on any fatal layout, each as likely', () => {
    expectEvenDraws(fatal, EACH, (round) => redraw(true, harmless[0], round));
    expect(fatal.map((list) => redraw(true, list)).filter(Boolean)).toEqual([]);
  });

  test('takes its chance under forgiving', () => {
    expect([...fatal, ...harmless].map((list) => redraw(false, list)).filter(Boolean)).toEqual([]);
  });
});

test('a sealed 50/50 is saved under strict, though other cells are safe', () => {
  const { fatal, harmless, redraw } = moveOn(['.10....', '.10....'], 3, [cell(1, 1)]);
  expectEvenDraws(harmless, EACH, (round) => redraw(true, fatal[0], round));
});

test('a safe cell that only the mine total proves makes a guess needless', () => {
  const { fatal, harmless, redraw } = moveOn(['1...', '....'], 1, [cell(1, 2)]);
  expect(minesOf(redraw(true, harmless[0]))).toEqual(fatal[0]);
});

test.each([
  ['a provably safe cell', ['1...', '....'], 1, [cell(1, 4)]],
  ['a provable mine', ['1.....', '11....'], 2, [cell(1, 2)]],
  ['a chord whose flags cannot both be right', ['1F...', '.F2..'], 3, [cell(1, 3), cell(1, 4), cell(2, 4)]],
])('%s is no guess, and moves no mine', (_, rows, mines, targets) => {
  const { fatal, harmless, redraw } = moveOn(rows, mines, targets);
  expect([fatal.length > 0, harmless.length > 0].sort()).toEqual([false, true]);
  expect([...fatal, ...harmless].map((list) => redraw(true, list)).filter(Boolean)).toEqual([]);
});

test.runIf(isSoak)(
  'where the position is too hard to count, strict saves a guess too, and every number holds',
  () => {
    const { layout, position } = latticePosition(31, 35);
    const mine = minesOf(layout).find((index) => index > 400);
    const stake = { targets: [cellAt(layout, mine)], flags: [] };
    const redrawn = redrawFor({ isStrict: true, position, layout, stake, seed: 'hard' });
    const counts = neighbourCounts(redrawn);
    // A 0 proves its neighbours safe, so this would be a needless guess if it could be proved a guess at all.
    expect(position.numbers).toContain(0);
    expect(redrawn.mineAt[mine]).toBe(0);
    expect(minesOf(redrawn)).toHaveLength(layout.mines);
    expect(
      position.numbers.map((number, index) => (number < 0 || redrawn.mineAt[index] ? -1 : counts[index])),
    ).toEqual(position.numbers);
  },
);

test('a cell is plainly safe only if it is provably safe, and most such cells are', () => {
  let proved = 0;
  let plain = 0;
  for (let round = 0; round < rounds(6, 300); round++) {
    const game = play(dealtGame({ height: 24, width: 24, mines: 80 }, `plain ${round}`), 'reveal 12 12');
    const { chances } = computeOdds(game.position);
    const covered = coveredCells(game.position);
    const found = covered.filter((index) => arePlainlySafe(game.grid, [cellAt(game.grid, index)]));
    expect(found.filter((index) => chances[index] > 0)).toEqual([]);
    proved += covered.filter((index) => chances[index] === 0).length;
    plain += found.length;
  }
  expect(plain / proved).toBeGreaterThan(0.8);
});
