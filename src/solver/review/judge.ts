import type { Game } from '../../game/game.js';
import type { Cell } from '../../game/geometry.js';
import type { CellAction, Timed } from '../../game/moves.js';
import { chanceAt, computeChances, learnCertainties, lowestChance, type Solved } from '../count/chances.js';
import { chanceFrom } from '../count/tally.js';
import { SAFE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { farSaferGuess } from './better-guess.js';
import { isHuntingForOpening, isSlip } from './intent.js';
import { isAvoidable, isGuess, type Judgement, type Verdict, type WrongFlag } from './judgement.js';
import { nearestSafeCell, Onlooker } from './onlooker.js';
import { type Allowance, RationedSolver } from './rationed-solver.js';
import { type Stake, stakeOf } from './stake.js';

/** Judges moves by what was visible before them. One that the cheap rules prove costs the same on any board. */
export class Judge {
  private readonly onlooker: Onlooker;
  private readonly solver: RationedSolver;

  constructor(
    private readonly game: Game,
    allowance: Allowance,
    private readonly comparesGuesses: boolean,
    private readonly excusesHunting: boolean,
  ) {
    this.onlooker = new Onlooker(game);
    this.solver = new RationedSolver(this.onlooker.knowledge, allowance);
  }

  /** For the move about to be made, which ends the share `progress` of the game. Nothing if it opens nothing. */
  judge(move: Timed<CellAction>, progress: number): Judgement | undefined {
    const { game, solver } = this;
    const { minesLeft, unknownCount } = solver.knowledge;
    const stake = stakeOf(game, move);
    if (stake.targets.length === 0) return undefined;
    if (game.status === 'ready') return withoutChoice('first', minesLeft / unknownCount, stake.targets[0]);
    this.onlooker.catchUp();
    solver.progress = progress;
    const isInHunt = this.excusesHunting && isHuntingForOpening(game, move);
    // A hunt does not aim at the best cell, so none of its guesses is poor.
    const judgement = judgeStake(solver, stake, this.comparesGuesses && !isInHunt);
    if (judgement.risk === 0) return judgement;
    return {
      ...judgement,
      wrongFlags: this.wrongAmong(stake.flags),
      isHunting: isInHunt && isGuess(judgement) && isAvoidable(judgement),
      isSlip: judgement.verdict === 'blunder' && isSlip(game, move),
    };
  }

  private wrongAmong(flags: readonly Cell[]): WrongFlag[] | undefined {
    const { board, state } = this.solver.knowledge;
    const wrong = flags
      .filter(({ row, col }) => !this.game.grid.hasMine(row, col))
      .map(({ row, col }) => ({ row, col, provable: state[board.at(row, col)] === SAFE }));
    return wrong.length > 0 ? wrong : undefined;
  }
}

/** For a move after the first, from the numbers and the mine total alone. The solver's knowledge grows by it. */
export function judgeStake(solver: RationedSolver, stake: Stake, comparesGuesses: boolean): Judgement {
  const { knowledge } = solver;
  const indexOf = ({ row, col }: Cell): PaddedIndex => knowledge.board.at(row, col);
  const cells = stake.targets.map(indexOf);
  if (cells.every((cell) => solver.isSafeByNearbyNumbers(cell)))
    return withoutChoice('safe', 0, stake.targets[0]);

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
  const whole = restsOnOneCell ? { risk: odds, exact: true } : chordRisk(solved, stake.flags.map(indexOf));
  const risk = Math.max(odds, whole.risk);
  const judgement: Judgement = {
    verdict: verdictFor(odds, bestOdds, exact),
    odds,
    bestOdds,
    risk,
    unavoidable: risk > 0 && risk < 1 && solver.isUnavoidable(guessed),
    exact: isProved || (exact && whole.exact),
    riskiest,
  };
  if (isAvoidable(judgement)) return { ...judgement, safeCell: nearestSafeCell(knowledge, riskiest) };

  const isComparable = judgement.verdict === 'forced-guess' && judgement.exact;
  if (!isComparable || !comparesGuesses) return judgement;
  const played = { cell: guessed[0], risk, isUnavoidable: judgement.unavoidable };
  const betterGuess = restsOnOneCell ? solver.betterGuess(solved, played) : farSaferGuess(solved, played);
  return { ...judgement, betterGuess };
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
