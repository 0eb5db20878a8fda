import { expect, test } from 'vitest';
import { indexOf } from '../../src/game/geometry.js';
import { levels } from '../../src/game/settings.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { findHint } from '../../src/solver/explain/hint.js';
import { explainHint } from '../../src/wording/hints.js';
import { wrap } from '../../src/wording/wrap.js';
import { cell, dealtGame, play, positionFrom } from '../support/boards.js';
import { arrangements, cellsOf, rulesOf } from '../support/reference-solver.js';

const hintFor = (rows, mines, near = cell(1, 1)) => findHint(positionFrom(rows, mines), near);

test.each([
  [
    'one number',
    ['.1..', '11..'],
    2,
    'Row 1, column 3 is safe: the 1 at (1,2) already touches the mine at (1,1). The 1 at (2,1) proves that mine.',
  ],
  [
    'two that overlap',
    ['....', '11..'],
    2,
    'Row 1, column 3 is safe: the 1 at (2,1) must have 1 mine in cells shared with the 1 at (2,2). That is all the second needs.',
  ],
  [
    '1-2-1',
    ['...', '121'],
    2,
    'Row 1, column 2 is safe: the numbers from (2,1) to (2,3) make the 1-2-1 pattern, whose mines always face its two 1s.',
  ],
  [
    '1-2-2-1',
    ['....', '1221'],
    2,
    'Row 1, column 1 is safe: the numbers from (2,1) to (2,4) make the 1-2-2-1 pattern, whose mines always face its two 2s.',
  ],
  [
    'the mine count',
    ['.1...'],
    1,
    'Row 1, column 4 is safe: the mine count decides it. Only 1 mine is not yet pinned down, and with one here the 1 at (1,2) could not be met with that total.',
  ],
  [
    'a wrong flag',
    ['.1..', '11F.'],
    2,
    'The flag at row 2, column 3 is wrong: the 1 at (1,2) already touches the mine at (1,1). The 1 at (2,1) proves that mine.',
  ],
  [
    'a guess',
    ['..', '11'],
    1,
    'No cell is provably safe. The best guess is row 1, column 1, with a risk of 50%.',
  ],
  ['a finished board', ['.1', '11'], 1, 'Every covered cell is a mine.'],
])('explains %s', (_, rows, mines, sentence) => {
  expect(explainHint(hintFor(rows, mines))).toBe(sentence);
});

test('of equally easy moves it takes the one nearest the cursor', () => {
  const rows = ['.1......1.', '11......11'];
  expect(hintFor(rows, 4, cell(2, 4))).toMatchObject(cell(2, 3));
  expect(hintFor(rows, 4, cell(1, 7))).toMatchObject(cell(1, 8));
});

test('it does not trust flags', () => {
  expect(hintFor(['F.', '11'], 1).kind).toBe('guess');
});

test('in a small ending it takes the guess that wins most often', () => {
  // Every cell has a risk of one in three, but only an end cell tells where the mine is.
  expect(hintFor(['...'], 1).col).not.toBe(1);
});

/** The cited numbers, the total and the cells already certain leave no layout with a mine on the target. */
function expectProvedWithTotal(position, rules, target) {
  const { chances } = computeOdds(position);
  const cited = cellsOf(rules);
  const elsewhere = [...chances.keys()].filter(
    (index) => chances[index] >= 0 && !cited.includes(index) && index !== target,
  );
  const certain = elsewhere.filter((index) => chances[index] === 1).length;
  const cells = [...new Set([...cited, target])];
  const fitsTotal = (mines) =>
    mines.length + certain <= position.mines && mines.length + elsewhere.length >= position.mines;
  const options = [...arrangements(cells, rules)].filter(fitsTotal);
  const known = cited.filter((index) => chances[index] === 1);
  expect(
    options.filter((mines) => mines.includes(target) && known.every((index) => mines.includes(index))),
  ).toEqual([]);
}

function expectProved(position, hint) {
  const target = indexOf(position, hint);
  const rules = rulesOf(
    position,
    [...hint.numbers, ...hint.support].map((number) => indexOf(position, number)),
  );
  if (hint.argument.rule === 'count') {
    expectProvedWithTotal(position, rules, target);
    return;
  }
  const options = [...arrangements(cellsOf(rules), rules)];
  expect(cellsOf(rules)).toContain(target);
  expect(options.filter((mines) => mines.includes(target))).toEqual([]);
  for (const mine of hint.mines)
    expect(options.every((mines) => mines.includes(indexOf(position, mine)))).toBe(true);
}

test('through whole games, the cited numbers alone prove each move, and a guess comes only when nothing is safe', () => {
  const rulesMet = new Set();
  for (let index = 0; index < 14; index++) {
    const game = play(
      dealtGame(index < 8 ? levels.expert : { height: 9, width: 9, mines: 20 }, `hints ${index}`),
      'reveal 5 5',
    );
    for (let near = cell(5, 5); !game.isOver; ) {
      const { position } = game;
      const hint = findHint(position, near);
      if (hint.kind === 'safe') expectProved(position, hint);
      else expect(computeOdds(position).chances).not.toContain(0);
      expect(wrap(explainHint(hint), 78).length, 'rows under an Expert board').toBeLessThanOrEqual(3);
      rulesMet.add(hint.argument?.rule ?? 'guess');
      game.play({ kind: 'reveal', row: hint.row, col: hint.col, timeMs: 0 });
      near = hint;
    }
  }
  expect([...rulesMet].sort()).toEqual(['chain', 'count', 'guess', 'pair', 'pattern', 'single']);
});
