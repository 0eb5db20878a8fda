import { type Cell, type CellIndex, cellAt, distance, indexOf, windowAround } from '../../game/geometry.js';
import type { FlaggedPosition, Position } from '../../game/position.js';
import { chanceAt, lowestChance } from '../count/chances.js';
import { proveForcedCells } from '../count/forced-cells.js';
import { type Solved, solveRealPosition } from '../count/odds.js';
import { frontierParts } from '../deduce/frontier.js';
import { OPEN, SAFE } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { bestGuess } from '../guess/guess.js';
import { chainProof } from './chain-proof.js';
import { type Clue, clueAt } from './clues.js';
import { type Argument, type Proof, SimpleProofs } from './simple-proofs.js';

/** Easy moves are sought this far around the nearest safe cell: all of an Expert board. */
const SEARCHED = { height: 60, width: 60 };
const CHAINS_COMPARED = 6;
const SWEEP_STEPS = 2_000_000;
/** How many cells farther from the cursor it is worth going to cite one number fewer. */
const DISTANCE_PER_NUMBER = 1.5;

export interface CitedNumber extends Cell {
  readonly value: number;
}

export interface SafeHint extends Cell {
  readonly kind: 'safe';
  /** The player has flagged this cell. */
  readonly wrongFlag: boolean;
  readonly argument: Argument;
  readonly numbers: readonly CitedNumber[];
  /** Mines that the argument takes as known, and the further numbers that prove them. */
  readonly mines: readonly Cell[];
  readonly support: readonly CitedNumber[];
}

export interface GuessHint extends Cell {
  readonly kind: 'guess';
  readonly odds: number;
  readonly lowestOdds: number;
  readonly exact: boolean;
}

export type Hint = SafeHint | GuessHint;

/** The easiest safe cell near `near`, or else the best guess. Nothing if only mines are left. */
export function findHint(
  position: FlaggedPosition,
  near: Cell,
  solved: Solved = solveRealPosition(position),
): Hint | undefined {
  const { knowledge, chances } = solved;
  const safeCells: number[] = [];
  knowledge.board.forEach((cell, index) => {
    if (knowledge.state[cell] !== OPEN && chanceAt(knowledge, chances, cell) === 0) safeCells.push(index);
  });

  if (safeCells.length > 0) {
    const flags = new Set(position.flags);
    const wronglyFlagged = safeCells.filter((cell) => flags.has(cell));
    const wanted = wronglyFlagged.length > 0 ? wronglyFlagged : safeCells;
    return safeHint(position, easiestProof(position, solved, wanted, near), wronglyFlagged.length > 0);
  }
  const lowestOdds = lowestChance(knowledge, chances);
  if (lowestOdds === 1) return undefined;
  const guess = bestGuess(solved);
  const odds = chanceAt(knowledge, chances, guess);
  return { kind: 'guess', ...knowledge.board.cellOf(guess), odds, lowestOdds, exact: chances.exact };
}

function easiestProof(position: Position, solved: Solved, cells: number[], near: Cell): Proof {
  const distanceTo = (cell: CellIndex): number => distance(cellAt(position, cell), near);
  const effortOf = ({ cell, numbers, support }: Proof): number =>
    distanceTo(cell) + DISTANCE_PER_NUMBER * (numbers.length + support.length);
  const easiestOf = (proofs: Proof[]): Proof =>
    proofs.reduce((easiest, proof) => (effortOf(proof) < effortOf(easiest) ? proof : easiest));
  cells.sort((a, b) => distanceTo(a) - distanceTo(b));

  const withoutTotal = provedWithoutTotal(solved);
  const byNumbers = cells.filter((cell) => withoutTotal.safe.has(cell));
  if (byNumbers.length === 0) {
    const { minesLeft, undecided } = withoutTotal;
    return {
      cell: cells[0],
      argument: { rule: 'count', minesLeft },
      numbers: undecided,
      mines: [],
      support: [],
    };
  }
  const wanted = new Set(byNumbers);
  const clues = cluesAround(position, cellAt(position, byNumbers[0]));
  const simple = new SimpleProofs(position, clues).easiest((cell) => wanted.has(cell));
  if (simple.length > 0) return easiestOf(simple);
  return easiestOf(byNumbers.slice(0, CHAINS_COMPARED).map((cell) => chainProof(position, cell)));
}

/** What the numbers prove by themselves, and what they leave for the mine total to decide. */
function provedWithoutTotal(solved: Solved): { safe: Set<number>; minesLeft: number; undecided: number[] } {
  const knowledge = solved.knowledge.clone();
  const { board } = knowledge;
  const smallestFirst = frontierParts(knowledge).sort((a, b) => a.length - b.length);
  proveForcedCells(knowledge, smallestFirst, { steps: SWEEP_STEPS });
  const toIndex = (padded: PaddedIndex): CellIndex => board.cellIndexOf(padded);
  return {
    safe: new Set(knowledge.cellsIn(SAFE).map(toIndex)),
    minesLeft: knowledge.minesLeft,
    undecided: knowledge.numbers.filter((cell) => knowledge.unknownAround[cell] !== 0).map(toIndex),
  };
}

function cluesAround(position: Position, centre: Cell): Clue[] {
  const { top, left, height, width } = windowAround(position, centre, SEARCHED);
  const clues: Clue[] = [];
  for (let row = top; row < top + height; row++) {
    for (let col = left; col < left + width; col++) {
      const clue = clueAt(position, indexOf(position, { row, col }));
      if (clue) clues.push(clue);
    }
  }
  return clues;
}

function safeHint(position: Position, proof: Proof, wrongFlag: boolean): SafeHint {
  const cite = (index: number): CitedNumber => ({
    ...cellAt(position, index),
    value: position.numbers[index],
  });
  return {
    kind: 'safe',
    ...cellAt(position, proof.cell),
    wrongFlag,
    argument: proof.argument,
    numbers: proof.numbers.map(cite),
    mines: proof.mines.map((mine) => cellAt(position, mine)),
    support: proof.support.map(cite),
  };
}
