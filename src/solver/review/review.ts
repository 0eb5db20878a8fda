import { Game } from '../../game/game.js';
import { type Cell, distance } from '../../game/geometry.js';
import type { CellAction, GameRecord } from '../../game/moves.js';
import {
  type Chances,
  chanceAt,
  chancesOnRealBoard,
  learnCertainties,
  lowestChance,
} from '../count/chances.js';
import { proveForcedCells } from '../count/forced-cells.js';
import { partAround } from '../deduce/frontier.js';
import { Knowledge, SAFE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';

export type Verdict = 'first' | 'safe' | 'forced-guess' | 'unforced-guess' | 'blunder';

interface Judgement {
  readonly verdict: Verdict;
  /** The chance that the move hit a mine. For a chord, that of its riskiest cell. */
  readonly odds: number;
  readonly bestOdds: number;
  /** False if the odds are an estimate. */
  readonly exact: boolean;
  /** The cell that `odds` is about. */
  readonly riskiest: Cell;
  /** After a mistake, the nearest cell that was provably safe. */
  readonly safeCell?: Cell;
}

/** A move that opened something. */
export interface ReviewedMove extends Cell, Judgement {
  readonly moveIndex: number;
  readonly timeMs: number;
}

export interface ReviewOptions {
  /** Moves before this one are played but not judged. */
  readonly fromMove?: number;
  readonly onProgress?: (movesDone: number) => void;
}

const NEARBY_CONSTRAINTS = 24;
const NEARBY_STEPS = 10_000;

/**
 * Judges each move by what was visible before it. One `Knowledge` follows the whole game, so a move that
 * the cheap rules had already proved costs the same on any size of board.
 */
export function reviewGame(
  record: GameRecord,
  { fromMove = 0, onProgress }: ReviewOptions = {},
): ReviewedMove[] {
  const game = Game.replay({ layout: record.layout });
  const knowledge = Knowledge.untouched(game.settings);
  const review: ReviewedMove[] = [];
  for (const [moveIndex, move] of record.moves.entries()) {
    if (move.kind !== 'idle' && moveIndex >= fromMove) {
      const judgement = judgeMove(game, knowledge, move);
      if (judgement)
        review.push({ moveIndex, timeMs: move.timeMs, row: move.row, col: move.col, ...judgement });
    }
    const openBefore = game.grid.openCount;
    game.play(move);
    for (let nth = openBefore; nth < game.grid.openCount; nth++) {
      const cell = game.grid.nthOpened(nth);
      knowledge.open(knowledge.board.at(cell.row, cell.col), game.grid.viewOf(cell) as number);
    }
    onProgress?.(moveIndex + 1);
  }
  return review;
}

export function isMistake({ verdict }: Judgement): boolean {
  return verdict === 'unforced-guess' || verdict === 'blunder';
}

/** For a game that can still be played, where naming a safe cell would be a free hint. */
export function withoutSpoilers(review: readonly ReviewedMove[]): ReviewedMove[] {
  return review.map((move) => ({ ...move, safeCell: undefined }));
}

function judgeMove(game: Game, knowledge: Knowledge, move: CellAction): Judgement | undefined {
  const targets = game.targetsOf(move);
  if (targets.length === 0) return undefined;
  const [first] = targets;
  if (game.status === 'ready') {
    const density = knowledge.minesLeft / knowledge.unknownCount;
    return { verdict: 'first', odds: density, bestOdds: density, exact: true, riskiest: first };
  }
  const cells = targets.map(({ row, col }) => knowledge.board.at(row, col));
  if (cells.every((cell) => isSafeByNearbyNumbers(knowledge, cell))) {
    return { verdict: 'safe', odds: 0, bestOdds: 0, exact: true, riskiest: first };
  }
  const chances = chancesOnRealBoard(knowledge);
  const judgement = judgeByCounting(knowledge, chances, cells);
  learnCertainties(knowledge, chances);
  return isMistake(judgement)
    ? { ...judgement, safeCell: nearestSafeCell(knowledge, judgement.riskiest) }
    : judgement;
}

function isSafeByNearbyNumbers(knowledge: Knowledge, cell: PaddedIndex): boolean {
  knowledge.deduce();
  if (knowledge.state[cell] === UNKNOWN) {
    proveForcedCells(knowledge, [partAround(knowledge, cell, NEARBY_CONSTRAINTS)], { steps: NEARBY_STEPS });
  }
  return knowledge.state[cell] === SAFE;
}

function judgeByCounting(knowledge: Knowledge, chances: Chances, cells: readonly PaddedIndex[]): Judgement {
  const risks = cells.map((cell) => chanceAt(knowledge, chances, cell));
  const odds = Math.max(...risks);
  const bestOdds = lowestChance(knowledge, chances);
  const riskiest = knowledge.board.cellOf(cells[risks.indexOf(odds)]);
  const isProved = odds === 0 || odds === 1;
  return {
    verdict: verdictFor(odds, bestOdds, chances.exact),
    odds,
    bestOdds,
    exact: chances.exact || isProved,
    riskiest,
  };
}

function verdictFor(odds: number, bestOdds: number, exact: boolean): Verdict {
  if (odds === 0) return 'safe';
  if (odds === 1) return 'blunder';
  // Under an estimate the cell may have been provably safe after all, so no mistake is claimed.
  return exact && bestOdds === 0 ? 'unforced-guess' : 'forced-guess';
}

function nearestSafeCell(knowledge: Knowledge, near: Cell): Cell | undefined {
  let nearest: Cell | undefined;
  for (const safe of knowledge.cellsIn(SAFE)) {
    const cell = knowledge.board.cellOf(safe);
    if (!nearest || distance(cell, near) < distance(nearest, near)) nearest = cell;
  }
  return nearest;
}
