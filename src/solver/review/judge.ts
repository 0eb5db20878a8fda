import type { Game } from '../../game/game.js';
import { type Cell, neighboursOf } from '../../game/geometry.js';
import type { CellAction } from '../../game/moves.js';
import { chanceAt, chancesOnRealBoard, learnCertainties, lowestChance } from '../count/chances.js';
import { proveForcedCells } from '../count/forced-cells.js';
import { partAround } from '../deduce/frontier.js';
import { Knowledge, SAFE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { chordRisk } from './chord-risk.js';
import { isMistake, type Judgement, type Verdict, type WrongFlag } from './judgement.js';
import { nearestSafeCell } from './nearest-safe-cell.js';
import { isUnavoidable } from './unavoidable.js';

const NEARBY_CONSTRAINTS = 24;
const NEARBY_STEPS = 10_000;

/**
 * Judges moves by what was visible before them. One `Knowledge` follows the whole game, so a move that
 * the cheap rules had already proved costs the same on any size of board.
 */
export class Judge {
  private readonly knowledge: Knowledge;
  private cellsSeen = 0;

  constructor(private readonly game: Game) {
    this.knowledge = Knowledge.untouched(game.settings);
  }

  /** For the move that the game is about to make. Nothing if it opens nothing. */
  judge(move: CellAction): Judgement | undefined {
    const { game, knowledge } = this;
    const targets = game.targetsOf(move);
    if (targets.length === 0) return undefined;
    if (game.status === 'ready') {
      return withoutChoice('first', knowledge.minesLeft / knowledge.unknownCount, targets[0]);
    }
    this.seeOpenedCells();
    const cells = targets.map((target) => this.indexOf(target));
    if (cells.every((cell) => this.isSafeByNearbyNumbers(cell))) return withoutChoice('safe', 0, targets[0]);
    return this.judgeByCounting(move, cells);
  }

  private seeOpenedCells(): void {
    const { grid } = this.game;
    for (; this.cellsSeen < grid.openCount; this.cellsSeen++) {
      const cell = grid.nthOpened(this.cellsSeen);
      this.knowledge.open(this.indexOf(cell), grid.viewOf(cell) as number);
    }
  }

  private isSafeByNearbyNumbers(cell: PaddedIndex): boolean {
    const { knowledge } = this;
    knowledge.deduce();
    if (knowledge.state[cell] === UNKNOWN) {
      proveForcedCells(knowledge, [partAround(knowledge, cell, NEARBY_CONSTRAINTS)], { steps: NEARBY_STEPS });
    }
    return knowledge.state[cell] === SAFE;
  }

  private judgeByCounting(move: CellAction, cells: readonly PaddedIndex[]): Judgement {
    const { knowledge } = this;
    const chances = chancesOnRealBoard(knowledge);
    const cellOdds = cells.map((cell) => chanceAt(knowledge, chances, cell));
    const odds = Math.max(...cellOdds);
    const bestOdds = lowestChance(knowledge, chances);
    const riskiest = knowledge.board.cellOf(cells[cellOdds.indexOf(odds)]);
    learnCertainties(knowledge, chances);

    const isProved = odds === 0 || odds === 1;
    const guessed = cells.filter((_, index) => cellOdds[index] > 0);
    const restsOnOneCell = isProved || guessed.length === 1;
    const flags = this.flagsTrustedBy(move);
    const whole = restsOnOneCell ? { risk: odds, exact: true } : chordRisk(knowledge, chances, flags);
    const risk = Math.max(odds, whole.risk);
    const judgement: Judgement = {
      verdict: verdictFor(odds, bestOdds, chances.exact),
      odds,
      bestOdds,
      risk,
      unavoidable: risk > 0 && risk < 1 && isUnavoidable(knowledge, guessed, { steps: NEARBY_STEPS }),
      exact: isProved || (chances.exact && whole.exact),
      riskiest,
      wrongFlags: this.wrongAmong(flags),
    };
    return isMistake(judgement)
      ? { ...judgement, safeCell: nearestSafeCell(knowledge, riskiest) }
      : judgement;
  }

  private flagsTrustedBy(move: CellAction): PaddedIndex[] {
    if (move.kind !== 'chord') return [];
    const { grid } = this.game;
    const flags = neighboursOf(grid, move).filter((cell) => grid.viewOf(cell) === 'flag');
    return flags.map((flag) => this.indexOf(flag));
  }

  private wrongAmong(flags: readonly PaddedIndex[]): WrongFlag[] | undefined {
    const { board, state } = this.knowledge;
    const wrong = flags
      .map((flag) => ({ ...board.cellOf(flag), provable: state[flag] === SAFE }))
      .filter(({ row, col }) => !this.game.grid.hasMine(row, col));
    return wrong.length > 0 ? wrong : undefined;
  }

  private indexOf({ row, col }: Cell): PaddedIndex {
    return this.knowledge.board.at(row, col);
  }
}

/** A move that no other could have bettered. */
function withoutChoice(verdict: Verdict, odds: number, riskiest: Cell): Judgement {
  return { verdict, odds, bestOdds: odds, risk: odds, unavoidable: false, exact: true, riskiest };
}

function verdictFor(odds: number, bestOdds: number, exact: boolean): Verdict {
  if (odds === 0) return 'safe';
  if (odds === 1) return 'blunder';
  // Under an estimate the cell may have been provably safe after all, so no mistake is claimed.
  return exact && bestOdds === 0 ? 'unforced-guess' : 'forced-guess';
}
