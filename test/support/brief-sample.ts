import { positionFrom } from './boards.js';
import { bruteForceOdds } from './reference-solver.js';

const printout = (topRow) => [topRow, '..42222222', '221       ', ...Array(7).fill(' '.repeat(10))];

/** The brief's sample game: each move, and the board that the brief prints after it. */
export const sampleMoves = [
  { row: 10, col: 10, open: 88, printed: printout('..........') },
  { row: 1, col: 5, open: 89, printed: printout('....2.....') },
  { row: 1, col: 8, open: 90, printed: printout('....2..2..') },
];

/** The brief never shows its mines, but only one layout of ten fits its first printout. */
export function sampleBoard() {
  const rows = sampleMoves[0].printed.map((row) => row.replaceAll(' ', '0'));
  const odds = bruteForceOdds(positionFrom(rows, 10));
  return rows.map((text, row) =>
    Array.from(text, (_, col) => (odds.get(row * 10 + col) === 1 ? '*' : '.')).join(''),
  );
}
