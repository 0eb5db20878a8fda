import { expect, test } from 'vitest';
import { explainCell, findHint } from '../../src/solver/explain/hint.js';
import { explainHint } from '../../src/wording/hints.js';
import { cell, positionFrom } from '../support/boards.js';

const hintFor = (rows, mines, near = cell(1, 1)) => findHint(positionFrom(rows, mines), near);

function linesFor(rows, mines, asked) {
  const position = positionFrom(rows, mines);
  const answer = asked ? explainCell(position, asked) : findHint(position, cell(1, 1));
  return explainHint(answer, position).split('\n');
}

test.each([
  [
    'one number',
    ['.1..', '11..'],
    2,
    [
      'Row 1, column 3 is safe: the technique is "All found".',
      'First, the 1 at (2,1) touches only one covered cell. It needs one mine, so the cell at (1,1) is a mine.',
      'The 1 at (1,2) already touches one known mine at (1,1). That is all it needs, so the cells at (1,3) and (2,3) are safe.',
    ],
  ],
  [
    'a number whose mine is flagged',
    ['F1..', '11..'],
    2,
    [
      'Row 1, column 3 is safe: the technique is "All found".',
      'The 1 at (1,2) already touches one known mine at (1,1). That is all it needs, so the cells at (1,3) and (2,3) are safe.',
    ],
  ],
  [
    'a blank',
    ['0.', '..', '..'],
    1,
    [
      'Row 1, column 2 is safe: the technique is "All found".',
      'The blank 0 at (1,1) has no mine beside it. So the cells at (1,2), (2,1) and (2,2) are safe.',
    ],
  ],
  [
    '1-1',
    ['....', '11..'],
    2,
    [
      'Row 1, column 3 is safe: the technique is "1-1 pattern".',
      'The 1 at (2,1) has its mine in one of the two cells at (1,1) and (1,2). The 1 at (2,2) touches both, and that mine is all it needs. So the cells at (1,3) and (2,3) are safe.',
    ],
  ],
  [
    '1-2-1',
    ['...', '121'],
    2,
    [
      'Row 1, column 2 is safe: the technique is "1-2-1 pattern".',
      'The 2 at (2,2) needs two mines. The two cells at (1,1) and (1,2) can hold only one, or the 1 at (2,1) would have too many. The 2 at (2,2) has just one other cell, so the cell at (1,3) is a mine.',
      'The mine at (1,3) is all that the 1 at (2,3) still needs, so the cell at (1,2) cannot be a mine. The 2 at (2,2) touches that mine too, but needs one more.',
      'The 2 at (2,2) has just one cell left besides the cell at (1,2), so the cell at (1,1) is a mine.',
      'The 1 at (2,1) and the 1 at (2,3) each touch one of the mines at (1,1) and (1,3). That is all they still need, so the cell at (1,2) is safe.',
    ],
  ],
  [
    '1-2-2-1',
    ['....', '1221'],
    2,
    [
      'Row 1, column 1 is safe: the technique is "1-2-2-1 pattern".',
      'The 2 at (2,2) needs two mines. The two cells at (1,1) and (1,2) can hold only one, or the 1 at (2,1) would have too many. The 2 at (2,2) has just one other cell, so the cell at (1,3) is a mine.',
      'The mine at (1,3) is all that the 1 at (2,4) still needs, so the cell at (1,4) cannot be a mine. The 2 at (2,3) touches that mine too, but needs one more.',
      'The 2 at (2,3) has just one cell left besides the cell at (1,4), so the cell at (1,2) is a mine.',
      'The 1 at (2,1) and the 1 at (2,4) each touch one of the mines at (1,2) and (1,3). That is all they still need, so the cells at (1,1) and (1,4) are safe.',
    ],
  ],
  [
    'a reduced pattern',
    ['.....', '2312.', '.2011', '.2000'],
    5,
    [
      'Row 1, column 2 is safe: the technique is "Reduced 1-2-1 pattern".',
      'First, the 2 at (3,2) touches only two covered cells. It needs two mines, so the cells at (3,1) and (4,1) are mines.',
      'Count the known mine at (3,1). The 2 at (2,1) touches one, so it needs 2 - 1 = 1 more. The 3 at (2,2) touches one, so it needs 3 - 1 = 2 more.',
      'The 3 at (2,2) needs two more mines. The two cells at (1,1) and (1,2) can hold only one, as the 2 at (2,1) needs just one more. The 3 at (2,2) has just one other cell, so the cell at (1,3) is a mine.',
      'The mine at (1,3) is all that the 1 at (2,3) still needs, so the cell at (1,2) cannot be a mine. The 3 at (2,2) touches that mine too, but needs one more.',
      'The 3 at (2,2) has just one cell left besides the cell at (1,2), so the cell at (1,1) is a mine.',
      'The 2 at (2,1) and the 1 at (2,3) each touch one of the mines at (1,1) and (1,3). That is all they still need, so the cells at (1,2) and (1,4) are safe.',
    ],
  ],
  [
    'three numbers',
    ['1....', '.....', '.3221', '.1000'],
    5,
    [
      'Row 1, column 2 is safe: the technique is "Three numbers".',
      'The 3 at (3,2) shares the cells at (2,1) and (2,2) with the 1 at (1,1), and the cells at (3,1) and (4,1) with the 1 at (4,2).',
      'The cells at (2,1) and (2,2) can hold at most one mine, or the 1 at (1,1) would have too many. The cells at (3,1) and (4,1) can hold at most one mine, or the 1 at (4,2) would have too many.',
      'The 3 at (3,2) needs three mines, but the cells at (2,1) and (2,2) and the cells at (3,1) and (4,1) can give it at most 1 + 1 = 2. The 3 at (3,2) has just one other cell, so the cell at (2,3) is a mine.',
      'The 3 at (3,2) must still get one from the cells at (2,1) and (2,2) and one from the cells at (3,1) and (4,1). That is all the 1 at (1,1) and the 1 at (4,2) need, so the cell at (1,2) is safe.',
    ],
  ],
  [
    'a chain',
    ['.2...', '2.2..', '2.211', '..100'],
    5,
    [
      'Row 1, column 3 is safe: the technique is "Chain".',
      'Suppose the cell at (1,3) were a mine. Link 1: count (1,3) as a mine. The 2 at (1,2) touches one, so it needs 2 - 1 = 1 more.',
      'Still link 1: the 2 at (2,1) needs two mines. The two cells at (1,1) and (2,2) can hold only one, as the other 2 at (1,2) needs just one more. The 2 at (2,1) has just one other cell, so the cell at (3,2) would be a mine.',
      'Link 2: the 2 at (2,3) would touch two mines, and that is all it needs. So the cells at (1,4), (2,2) and (2,4) would be safe.',
      'Link 3: with (2,2) and (2,4) safe, the 2 at (3,3) would touch only one mine so far, and have just one cell left for its last mine. So the cell at (4,2) would be a mine.',
      'But then the 1 at (4,3) would touch two mines, counting those that were supposed. That is one mine too many, which is impossible.',
      'So the supposition was wrong: that cell cannot be a mine. The trial marks are taken away. The cell at (1,3) is safe.',
    ],
  ],
  [
    'a pattern whose mines are flagged',
    ['F.F', '121'],
    2,
    [
      'Row 1, column 2 is safe: the technique is "All found".',
      'The 1 at (2,1) already touches one known mine at (1,1). That is all it needs, so the cell at (1,2) is safe.',
    ],
  ],
  [
    'the mine count',
    ['.1...'],
    1,
    [
      'Row 1, column 4 is safe: the technique is "Mine count".',
      'The whole board has 1 mine.',
      'The 1 at (1,2) has its mine in the cells at (1,1) and (1,3).',
      'So the cells at (1,1) and (1,3) hold the one mine left. No mine is left for any other cell, so the cells at (1,4) and (1,5) are safe.',
    ],
  ],
  [
    'a wrong flag',
    ['.1..', '11F.'],
    2,
    [
      'The flag at row 2, column 3 is wrong: the technique is "All found".',
      'First, the 1 at (2,1) touches only one covered cell. It needs one mine, so the cell at (1,1) is a mine.',
      'The 1 at (2,2) already touches one known mine at (1,1). That is all it needs, so the cells at (1,3) and (2,3) are safe. Take the flag off.',
    ],
  ],
  [
    'a guess',
    ['..', '11'],
    1,
    [
      'No cell is sure to be safe. The best guess is the cell at (1,1), with a 50% chance of a mine, the lowest. It is part of a 50/50 with the cell at (1,2). No number will ever settle it, so waiting would not help.',
    ],
  ],
  ['a finished board', ['.1', '11'], 1, ['Every covered cell is a mine.']],
])('explains %s', (_, rows, mines, lines) => {
  expect(linesFor(rows, mines)).toEqual(lines);
});

test.each([
  [
    'a mine',
    ['...', '121'],
    2,
    cell(1, 3),
    [
      'Row 1, column 3 is a mine: the technique is "1-2-1 pattern".',
      'The 2 at (2,2) needs two mines. The two cells at (1,2) and (1,3) can hold only one, or the 1 at (2,3) would have too many. The 2 at (2,2) has just one other cell, so the cell at (1,1) is a mine.',
      'The mine at (1,1) is all that the 1 at (2,1) still needs, so the cell at (1,2) cannot be a mine. The 2 at (2,2) touches that mine too, but needs one more.',
      'The 2 at (2,2) has just one cell left besides the cell at (1,2), so the cell at (1,3) is a mine.',
    ],
  ],
  [
    'an undecided cell',
    ['..', '11'],
    1,
    cell(1, 2),
    ['The cell at (1,2) could be a mine or safe: its risk is 50%.'],
  ],
  [
    'the last mines',
    ['.1...'],
    3,
    cell(1, 5),
    [
      'Row 1, column 5 is a mine: the technique is "Mine count".',
      'The whole board has 3 mines.',
      'The 1 at (1,2) has its mine in the cells at (1,1) and (1,3).',
      'So the cells at (1,1) and (1,3) hold exactly 1 of the 3 mines left. That leaves two mines, and only two other covered cells to hold them. So the cells at (1,4) and (1,5) are mines.',
    ],
  ],
])('answers "why?" about %s', (_, rows, mines, asked, lines) => {
  expect(linesFor(rows, mines, asked)).toEqual(lines);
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

test('a flagged mine keeps its step, though it is not told', () => {
  expect(hintFor(['F1..', '11..'], 2).steps.map(({ technique }) => technique)).toEqual([
    'all-mines',
    'all-found',
  ]);
});

test('an easier technique comes before a nearer cell', () => {
  expect(hintFor(['........1.', '11......11'], 3, cell(1, 3))).toMatchObject(cell(1, 8));
});

test('an open cell has nothing to explain', () => {
  expect(explainCell(positionFrom(['..', '11'], 1), cell(2, 1))).toBeUndefined();
});

test('a number that flags have met comes before a 1-1, though its mine took a 1-2 to prove', () => {
  const rows = ['11......', '.F.F3...', '..312...', '..102...', '.3323F..', '........'];
  const unflagged = rows.map((row) => row.replaceAll('F', '.'));
  expect(linesFor(unflagged, 12)[0]).toContain('1-1 pattern');
  expect(linesFor(rows, 12)[0]).toContain('All found');
  expect(hintFor(rows, 12).steps.slice(-2)).toMatchObject([{ technique: '1-2' }, { technique: 'all-found' }]);
});
