import { type Cell, indexOf, nearestOf, neighboursOf, sameCell } from '../../game/geometry.js';
import { COVERED, type FlaggedPosition, isSeenMine } from '../../game/position.js';
import { chanceAt, lowestChance, type Solved } from '../count/chances.js';
import { chanceOf, solveRealPosition } from '../count/odds.js';
import { OPEN } from '../deduce/knowledge.js';
import { bestGuess } from '../guess/guess.js';
import { type GuessReason, reasonFor } from '../guess/reasons.js';
import { evidenceAround } from './evidence.js';
import { findProof } from './proof.js';
import type { Clue } from './readings.js';
import { flagTest } from './shown-steps.js';
import type { Step } from './step.js';

export interface ProvedCell<Kind extends 'safe' | 'mine'> extends Cell {
  readonly kind: Kind;
  /** The cell is safe, and the player has flagged it. */
  readonly wrongFlag: boolean;
  /** Empty for a mine that was seen to go off, or if the proof is too long to set out. */
  readonly steps: readonly Step[];
}

export interface UnprovedCell<Kind extends 'guess' | 'undecided'> extends Cell {
  readonly kind: Kind;
  readonly odds: number;
  /** The odds of a mine in the safest covered cell. */
  readonly lowestOdds: number;
  readonly exact: boolean;
  readonly steps: readonly [];
}

export interface GuessHint extends UnprovedCell<'guess'> {
  readonly reason: GuessReason;
  /** The nearest cell that has the lowest odds. */
  readonly safest: Cell;
  /** What gives the odds, if one number does, or the cells that no number touches. */
  readonly origin: Clue | { readonly untouched: number; readonly shown: readonly Cell[] } | undefined;
}

export type Hint = ProvedCell<'safe'> | GuessHint;
export type CellExplanation = ProvedCell<'safe' | 'mine'> | UnprovedCell<'undecided'>;

/**
 * A provably wrong flag, or else the easiest safe cell near `near`, or else the best guess. Returns nothing
 * if only mines are left.
 */
export function findHint(
  position: FlaggedPosition,
  near: Cell,
  solved: Solved = solveRealPosition(position),
): Hint | undefined {
  const { knowledge } = solved;
  const safeCells = coveredCellsWith(0, solved);
  if (safeCells.length > 0) return safeHint(position, near, solved, safeCells);
  if (lowestChance(solved) === 1) return undefined;
  const guess = bestGuess(solved);
  const cell = knowledge.board.cellOf(guess.cell);
  const safest = nearestOf(coveredCellsWith(lowestChance(solved), solved), cell) ?? cell;
  const origin = solved.chances.exact ? originOfOdds(position, cell, solved) : undefined;
  return { ...unproved('guess', cell, solved), reason: reasonFor(guess, knowledge.board), safest, origin };
}

/** A number's share of mines may be this far from the exact odds, and still be given as their reason. */
const NEAR_ENOUGH = 0.01;
const MOST_CELLS_SHOWN = 2000;

function originOfOdds(position: FlaggedPosition, cell: Cell, solved: Solved): GuessHint['origin'] {
  const odds = chanceOf(solved, cell);
  const digitAt = (place: Cell): number => position.numbers[indexOf(position, place)];
  const numbersBeside = (place: Cell): Cell[] =>
    neighboursOf(position, place).filter((near) => digitAt(near) !== COVERED);
  if (numbersBeside(cell).length === 0) {
    const untouched = coveredCellsWith(odds, solved).filter((other) => numbersBeside(other).length === 0);
    return { untouched: untouched.length, shown: untouched.length <= MOST_CELLS_SHOWN ? untouched : [] };
  }
  const clues = numbersBeside(cell).map((number): Clue => {
    const covered = neighboursOf(position, number).filter((near) => digitAt(near) === COVERED);
    const knownMines = covered.filter((near) => chanceOf(solved, near) === 1);
    const cells = covered.filter((near) => !knownMines.includes(near));
    const digit = digitAt(number);
    return { ...number, digit, need: digit - knownMines.length, cells, knownMines, knownSafe: [] };
  });
  return clues.find(({ need, cells }) => Math.abs(need / cells.length - odds) <= NEAR_ENOUGH);
}

function coveredCellsWith(chance: number, solved: Solved): Cell[] {
  const { board, state } = solved.knowledge;
  const cells: Cell[] = [];
  board.forEach((cell) => {
    if (state[cell] !== OPEN && chanceAt(solved, cell) === chance) cells.push(board.cellOf(cell));
  });
  return cells;
}

/** Why a covered cell is safe or a mine, or its odds if neither is provable. Returns nothing for an open cell. */
export function explainCell(
  position: FlaggedPosition,
  { row, col }: Cell,
  solved: Solved = solveRealPosition(position),
): CellExplanation | undefined {
  const cell = { row, col };
  if (position.numbers[indexOf(position, cell)] !== COVERED) return undefined;
  const chance = chanceOf(solved, cell);
  if (chance !== 0 && chance !== 1) return unproved('undecided', cell, solved);
  if (isSeenMine(position, cell)) return { kind: 'mine', ...cell, wrongFlag: false, steps: [] };

  const isFlagged = flagTest(position);
  const evidence = evidenceAround(position, cell, solved);
  const proof = findProof(evidence, { isWanted: (other) => sameCell(other, cell), isFlagged, near: cell });
  const kind = chance === 0 ? 'safe' : 'mine';
  return { kind, ...cell, wrongFlag: kind === 'safe' && isFlagged(cell), steps: proof?.steps ?? [] };
}

function safeHint(position: FlaggedPosition, near: Cell, solved: Solved, safeCells: readonly Cell[]): Hint {
  const isFlagged = flagTest(position);
  const wrongFlag = safeCells.some(isFlagged);
  const isWanted = (cell: Cell): boolean => chanceOf(solved, cell) === 0 && isFlagged(cell) === wrongFlag;
  const nearest = nearestOf(safeCells.filter(isWanted), near) ?? near;
  const evidence = evidenceAround(position, nearest, solved);
  const { cell, steps } = findProof(evidence, { isWanted, isFlagged, near }) ?? { cell: nearest, steps: [] };
  return { kind: 'safe', ...cell, wrongFlag, steps };
}

function unproved<Kind extends 'guess' | 'undecided'>(
  kind: Kind,
  cell: Cell,
  solved: Solved,
): UnprovedCell<Kind> {
  return {
    kind,
    ...cell,
    odds: chanceOf(solved, cell),
    lowestOdds: lowestChance(solved),
    exact: solved.chances.exact,
    steps: [],
  };
}
