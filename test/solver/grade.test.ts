import { expect, test } from 'vitest';
import { Grid } from '../../src/game/grid.js';
import { seededRandom } from '../../src/game/random.js';
import { ExactGrader } from '../../src/solver/grade/exact-grader.js';
import { gradeOf } from '../../src/solver/grade/grade.js';
import { cell, layoutFrom } from '../support/boards.js';
import { referenceGrade } from '../support/reference-grader.js';
import { rounds } from '../support/soak.js';

test.each([
  ['single numbers', ['...', '...', '..*'], 'easy'],
  ['the last mine, with safe cells behind it', ['..*..'], 'easy'],
  ['a 1-1-1 wall', ['....', '...*', '....'], 'medium'],
  ['a 50/50', ['...*', '....'], null],
])('a board that ends on %s', (_, rows, grade) => {
  expect(gradeOf(layoutFrom(rows), cell(1, 1))).toEqual({ grade: grade ?? undefined, exact: true });
});

// Small dense boards lean on the mine total, and a start that is no opening on its first number.
test.each([
  [4, 4, 4, rounds(200, 1000)],
  [5, 5, 5, rounds(200, 1000)],
  [6, 6, 8, rounds(100, 600)],
  [9, 9, 12, rounds(60, 300)],
  [16, 16, 40, rounds(20, 60)],
])('both graders agree with an independent one on random %ix%i with %i', (height, width, mines, length) => {
  const random = seededRandom('grades');
  const grid = new Grid(height, width);
  const exactGrader = new ExactGrader(grid);
  const grades = Array.from({ length }, () => {
    const start = { row: random(height), col: random(width) };
    grid.randomFillGrid(random, mines, [start.row * width + start.col]);
    const grade = referenceGrade(grid.layout, start) ?? undefined;
    expect(gradeOf(grid.layout, start)).toEqual({ grade, exact: true });
    expect(exactGrader.grade(grid.layout.mineAt, start)?.grade).toBe(grade);
    return grade;
  });
  expect(grades).toEqual(expect.arrayContaining(['easy', 'medium', 'hard', undefined]));
});
