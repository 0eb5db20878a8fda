import type { Game } from '../../game/game.js';
import { type Cell, neighboursOf } from '../../game/geometry.js';
import type { CellAction } from '../../game/moves.js';
import { chanceAt, computeChances, learnCertainties, lowestChance, type Solved } from '../count/chances.js';
import { chanceFrom } from '../count/tally.js';
import { type Knowledge, SAFE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { isMistake, type Judgement, type Verdict, type WrongFlag } from './judgement.js';
import { nearestSafeCell, Onlooker } from './onlooker.js';
import { type Allowance, RationedSolver } from './rationed-solver.js';

/** Judges moves by what was visible before them. One that the cheap rules prove costs the same on any board. */
export class Judge {
  private readonly onlooker: Onlooker;
  private readonly knowledge: Knowledge;
  private readonly solver: RationedSolver;

  constructor(
    private readonly game: Game,
    allowance: Allowance,
    private readonly comparesGuesses: boolean,
  ) {
    this.onlooker = new Onlooker(game);
    this.knowledge = this.onlooker.knowledge;
    this.solver = new RationedSolver(this.knowledge, allowance);
  }

  /** For the move about to be made, which ends the share `progress` of the game. Nothing if it opens nothing. */
  judge(move: CellAction, progress: number): Judgement | undefined {
    const { game, knowledge, solver } = this;
    const targets = game.targetsOf(move);
    if (targets.length === 0) return undefined;
    if (game.status === 'ready') {
      return withoutChoice('first', knowledge.minesLeft / knowledge.unknownCount, targets[0]);
    }
    this.onlooker.catchUp();
    solver.progress = progress;
    const cells = targets.map((target) => this.indexOf(target));
    if (cells.every((cell) => solver.isSafeByNearbyNumbers(cell)))
      return withoutChoice('safe', 0, targets[0]);
    return this.judgeByCounting(move, cells);
  }

  private judgeByCounting(move: CellAction, cells: readonly PaddedIndex[]): Judgement {
    const { knowledge, solver } = this;
    const solved = solver.solveFor(cells);
    const { exact } = solved.chances;
    const cellOdds = cells.map((cell) => chanceAt(solved, cell));
    const odds = Math.max(...cellOdds);
    const bestOdds = lowestChance(solved);
    const riskiest = knowledge.board.cellOf(cells[cellOdds.indexOf(odds)]);
    learnCertainties(solved);

    const isProved = odds === 0 || odds === 1;
    const guessed = cells.filter((_, index) => cellOdds[index] > 0);
    const restsOnOneCell = isProved || guessed.length === 1;
    const flags = this.flagsTrustedBy(move);
    const whole = restsOnOneCell ? { risk: odds, exact: true } : chordRisk(solved, flags);
    const risk = Math.max(odds, whole.risk);
    const judgement: Judgement = {
      verdict: verdictFor(odds, bestOdds, exact),
      odds,
      bestOdds,
      risk,
      unavoidable: risk > 0 && risk < 1 && solver.isUnavoidable(guessed),
      exact: isProved || (exact && whole.exact),
      riskiest,
      wrongFlags: this.wrongAmong(flags),
    };
    if (isMistake(judgement)) return { ...judgement, safeCell: nearestSafeCell(knowledge, riskiest) };

    const isComparable = judgement.verdict === 'forced-guess' && exact && restsOnOneCell;
    if (!isComparable || !this.comparesGuesses) return judgement;
    const played = { cell: guessed[0], isUnavoidable: judgement.unavoidable };
    return { ...judgement, betterGuess: solver.betterGuess(solved, played) };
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

interface Risk {
  readonly risk: number;
  readonly exact: boolean;
}

/** The chance that a chord hits a mine, which it does exactly when one of its flags is wrong. */
function chordRisk(solved: Solved, flags: readonly PaddedIndex[]): Risk {
  const { knowledge, chances } = solved;
  const flagChances = flags.map((flag) => chanceAt(solved, flag));
  if (flagChances.includes(0)) return { risk: 1, exact: true };
  const asIfIndependent = riskFrom(flagChances.reduce((product, chance) => product * chance, 1));
  const inDoubt = flags.filter((flag) => knowledge.state[flag] === UNKNOWN);
  if (inDoubt.length <= 1 || !chances.exact) return { risk: asIfIndependent, exact: chances.exact };

  const supposed = knowledge.clone();
  for (const flag of inDoubt) supposed.prove(flag, true);
  const ifRight = computeChances(supposed);
  if ('unmet' in ifRight) return { risk: 1, exact: true };
  if (!ifRight.exact) return { risk: asIfIndependent, exact: false };
  return { risk: riskFrom(Math.exp(ifRight.logWays - chances.logWays)), exact: true };
}

/** Never 1, which is kept for what is proved. */
function riskFrom(survival: number): number {
  return chanceFrom(1 - survival, survival || Number.MIN_VALUE);
}
