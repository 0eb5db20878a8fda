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
      'The 1 at (2,1) has only one cell for its mine. So the cell at (1,1) is a mine.',
      'The 1 at (1,2) touches one mine at (1,1), which is all it needs. So the cells at (1,3) and (2,3) are safe.',
    ],
  ],
  [
    'a number whose mine is flagged',
    ['F1..', '11..'],
    2,
    [
      'Row 1, column 3 is safe: the technique is "All found".',
      'The 1 at (1,2) touches one flag at (1,1), which is all it needs. So the cells at (1,3) and (2,3) are safe.',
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
      'The 1 at (2,1) has its mine among the two cells at (1,1) and (1,2).',
      'The 1 at (2,2) touches the cells at (1,1) and (1,2) too, so it gets its mine there. Then the cells at (1,3) and (2,3) are safe.',
    ],
  ],
  [
    '1-2-1',
    ['...', '121'],
    2,
    [
      'Row 1, column 2 is safe: the technique is "1-2-1 pattern".',
      'The cells at (1,1) and (1,2) touch the 1 at (2,1), so they hold one mine at most. The 2 at (2,2) needs two and has only one other cell, so the cell at (1,3) is a mine.',
      'The 1 at (2,3) touches the mine at (1,3), and needs no more. So the cell at (1,2) is safe.',
    ],
  ],
  [
    '1-2-2-1',
    ['....', '1221'],
    2,
    [
      'Row 1, column 1 is safe: the technique is "1-2-2-1 pattern".',
      'The cells at (1,1) and (1,2) touch the 1 at (2,1), so they hold one mine at most. The 2 at (2,2) needs two and has only one other cell, so the cell at (1,3) is a mine.',
      'The 1 at (2,4) touches the mine at (1,3), and needs no more. So the cell at (1,4) is safe.',
      'Now the 2 at (2,3) has only one cell for its second mine. So the cell at (1,2) is a mine.',
      'The 1 at (2,1) touches the mine at (1,2), and needs no more. So the cell at (1,1) is safe.',
    ],
  ],
  [
    'a reduced pattern',
    ['.....', '2312.', '.2011', '.2000'],
    5,
    [
      'Row 1, column 2 is safe: the technique is "Reduced 1-2-1 pattern".',
      'The 2 at (3,2) has only two cells for its two mines. So the cells at (3,1) and (4,1) are mines.',
      'The 2 at (2,1) touches one mine at (3,1), so it becomes a 1. The 3 at (2,2) touches one mine at (3,1), so it becomes a 2.',
      'The cells at (1,1) and (1,2) touch the 1 at (2,1), so they hold one mine at most. The 2 at (2,2) needs two and has only one other cell, so the cell at (1,3) is a mine.',
      'The 1 at (2,3) touches the mine at (1,3), and needs no more. So the cells at (1,2) and (1,4) are safe.',
    ],
  ],
  [
    'three numbers',
    ['1....', '.....', '.3221', '.1000'],
    5,
    [
      'Row 1, column 2 is safe: the technique is "Three numbers".',
      'The cells at (2,1) and (2,2) touch the 1 at (1,1), so they hold one mine at most. The cells at (3,1) and (4,1) touch the 1 at (4,2), so they hold one mine at most.',
      'Together the cells at (2,1) and (2,2) and the cells at (3,1) and (4,1) give the 3 at (3,2) two mines at most. The 3 at (3,2) needs three and has only one other cell, so the cell at (2,3) is a mine.',
      'To have enough, the 3 at (3,2) needs one in the cells at (2,1) and (2,2) and one in the cells at (3,1) and (4,1).',
      'The 1 at (1,1) gets its mine from the cells at (2,1) and (2,2). So the cell at (1,2) is safe.',
    ],
  ],
  [
    'a chain',
    ['.2...', '2.2..', '2.211', '..100'],
    5,
    [
      'Row 1, column 3 is safe: the technique is "Chain".',
      'Suppose that the cell at (1,3) is a mine, and see what follows.',
      'The 2 at (1,2) touches one mine at (1,3), so it becomes a 1.',
      'The cells at (1,1) and (2,2) touch the 1 at (1,2), so they hold one mine at most. The 2 at (2,1) needs two and has only one other cell, so the cell at (3,2) would be a mine.',
      'The 2 at (2,3) touches two mines at (1,3) and (3,2), which is all it needs. So the cells at (1,4), (2,2) and (2,4) would be safe.',
      'The 2 at (3,3) touches one mine at (3,2), and has only one cell for its last mine. So the cell at (4,2) would be a mine.',
      'But then the 1 at (4,3) would touch two mines at (3,2) and (4,2). That is too many.',
      'So the cell that we supposed cannot be a mine. The cell at (1,3) is safe.',
    ],
  ],
  [
    'a pattern whose mines are flagged',
    ['F.F', '121'],
    2,
    [
      'Row 1, column 2 is safe: the technique is "All found".',
      'The 1 at (2,1) touches one flag at (1,1), which is all it needs. So the cell at (1,2) is safe.',
    ],
  ],
  [
    'the mine count',
    ['.1...'],
    1,
    [
      'Row 1, column 4 is safe: the technique is "Mine count".',
      'The counter says that 1 mine is left.',
      'The 1 at (1,2) has its mine in the cells at (1,1) and (1,3).',
      'That is the only mine left. So the cells at (1,4) and (1,5) are safe.',
    ],
  ],
  [
    'a wrong flag',
    ['.1..', '11F.'],
    2,
    [
      'The flag at row 2, column 3 is wrong: the technique is "All found".',
      'The 1 at (2,1) has only one cell for its mine. So the cell at (1,1) is a mine.',
      'The 1 at (2,2) touches one mine at (1,1), which is all it needs. So the cells at (1,3) and (2,3) are safe. Take its flag off.',
    ],
  ],
  [
    'a guess',
    ['..', '11'],
    1,
    [
      'Best guess, as no cell is sure to be safe. The cell at (1,1) has a 50% risk: the 1 at (2,1) has its mine among this and the cell at (1,2). No cell is safer, and none is likelier to help.',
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
      'The cells at (1,2) and (1,3) touch the 1 at (2,3), so they hold one mine at most. The 2 at (2,2) needs two and has only one other cell, so the cell at (1,1) is a mine.',
      'The 1 at (2,1) touches the mine at (1,1), and needs no more. So the cell at (1,2) is safe.',
      'Now the 2 at (2,2) has only one cell for its second mine. So the cell at (1,3) is a mine.',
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
      'The counter says that 3 mines are left.',
      'The 1 at (1,2) has its mine in the cells at (1,1) and (1,3).',
      'Of the 3 to find, that leaves 3 - 1 = 2 mines, and only two other cells. So the cells at (1,4) and (1,5) are mines.',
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
