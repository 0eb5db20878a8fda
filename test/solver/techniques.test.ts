import { expect, test } from 'vitest';
import { findProof } from '../../src/solver/explain/proof.js';
import { hardestOf } from '../../src/solver/explain/step.js';
import { rounds } from '../support/soak.js';

// `#` is undecided, `S` proved safe, `M` proved a mine, `.` open, and `F` a mine that is already known.
const DIAGRAMS = [
  ['all-mines', '.2. MM.'],
  ['all-found', '.1F SS.'],
  ['1-1', '.11. .##S'],
  ['1-1', '.11S .##S'],
  ['1-2', '.12. .##M'],
  ['1-2', '...M .14M .##M'],
  ['1-2', '.12. S##M'],
  ['1-2-1', '.121. SMSMS'],
  ['1-2-2-1', '.1221. SSMMSS'],
  ['hole', '.1. #1# SSS'],
  ['hole', '#1# .1. SSS'],
  ['hole', '.1. ##. S1. SSS'],
  ['triangle', '.1# #1# SSS'],
  ['triangle', '..M .2# #1# SSS'],
  ['triangle', '..M .3# #2# SSS'],
  ['triangle', 'M.M .4# #2# SSS'],
  ['triangle', '..M #2# .1. SSS'],
  ['three-numbers', 'S... #1.. #31. M##S'],
  ['three-numbers', 'M... #2.. #22. S##M'],
  ['three-numbers', 'SS#2#SS S1#.#1S SSS.SSS'],
  ['chain', '.1.. ##1# S23. S##M'],
  // Reduced
  ['1-1', 'F... .21. .##S'],
  ['1-2', '.F.. .23. S##M'],
  ['1-2-1', '..F.. .232. SMSMS'],
  ['1-2-2-1', 'F....F .2223F SSMMSS'],
  ['hole', 'F.. .2. #1# SSS'],
  ['triangle', 'F.. .2# #1# SSS'],
  ['three-numbers', 'S.F. #2.. #31. M##S'],
  ['chain', '.1.. ##2# S24F S##M'],
];

const mirrored = (rows) => rows.map((row) => [...row].reverse().join(''));
const transposed = (rows) => [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(''));

function symmetries(rows) {
  const upright = [rows, mirrored(rows), rows.toReversed(), mirrored(rows).toReversed()];
  return [...upright, ...upright.map(transposed)];
}

/** Nothing but the diagram's own numbers. Each `F` is proved by a 1 of its own, far away. */
function evidenceOf(rows) {
  const places = rows.flatMap((text, row) => [...text].map((sign, col) => ({ row, col, sign })));
  const signed = (signs) => places.filter(({ sign }) => signs.includes(sign));
  const clue = ({ row, col }, digit, cells) => ({
    row,
    col,
    digit,
    need: digit,
    cells,
    knownMines: [],
    knownSafe: [],
  });
  const coveredAround = (place) =>
    signed('#SMF').filter(({ row, col }) => Math.abs(row - place.row) <= 1 && Math.abs(col - place.col) <= 1);
  return {
    clues: [
      ...signed('12345678').map((place) => clue(place, Number(place.sign), coveredAround(place))),
      ...signed('F').map((mine, index) => clue({ row: 50, col: 5 * index }, 1, [mine])),
    ],
    goals: signed('SM').map((cell) => ({ cell, isMine: cell.sign === 'M' })),
    budget: { steps: 1_000_000 },
  };
}

const proofOf = (evidence, cell) =>
  findProof(evidence, {
    isWanted: (other) => other === cell,
    isFlagged: ({ sign }) => sign === 'F',
    near: cell,
  });

test.each(DIAGRAMS)('%s settles %s under all eight symmetries', (technique, diagram) => {
  for (const rows of symmetries(diagram.split(' ')).slice(0, technique === 'chain' ? rounds(1, 8) : 8)) {
    const evidence = evidenceOf(rows);
    for (const { cell, isMine } of evidence.goals) {
      const { steps } = proofOf(evidence, cell);
      expect(hardestOf(steps).technique).toBe(technique);
      expect(steps.at(-1)[isMine ? 'mineCells' : 'safeCells']).toContain(cell);
      expect(hardestOf(steps).refutation).not.toBe('every-arrangement');
    }
    const undecided = evidence.clues.flatMap(({ cells }) => cells).filter(({ sign }) => sign === '#');
    for (const cell of undecided) expect(proofOf(evidence, cell)).toBeUndefined();
  }
});
