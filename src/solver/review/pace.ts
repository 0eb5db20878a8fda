import { Game } from '../../game/game.js';
import type { Cell } from '../../game/geometry.js';
import type { CellAction, GameRecord } from '../../game/moves.js';
import { chanceAt, learnCertainties } from '../count/chances.js';
import { MINE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { type ClickReview, reviewClicks } from './clicks.js';
import { Onlooker } from './onlooker.js';
import { GAME_ALLOWANCE, RationedSolver } from './rationed-solver.js';

/** A click is of the first of these kinds that fits. */
const paceKinds = ['guess', 'travel', 'pattern', 'simple'] as const;
export type PaceKind = (typeof paceKinds)[number];

/** In rows or columns from the click before. */
const LONGEST_STEP = 3;

/** Where the time of some games went, in all. */
export interface Pace {
  readonly games: number;
  /** These add up to the time of the games. */
  readonly ms: Readonly<Record<PaceKind, number>>;
  /** Useful clicks, less those that quick numbers made. */
  readonly clicks: Readonly<Record<PaceKind, number>>;
}

/** Charges each useful click the time since the one before. */
export function paceOf(record: GameRecord, review: ClickReview = reviewClicks(record)): Pace {
  const { layout, moves, timeMs, seenMines } = record;
  const game = Game.replay({ layout, seenMines });
  const sorter = new ClickSorter(game);
  const wasted = new Set(review.wasted);
  const [ms, clicks] = [byKind(() => 0), byKind(() => 0)];
  let kind: PaceKind = 'simple';
  let chargedMs = 0;
  for (const [moveIndex, move] of moves.entries()) {
    if (move.kind === 'idle' || wasted.has(moveIndex)) continue;
    kind = sorter.kindOf(move, (moveIndex + 1) / moves.length);
    ms[kind] += move.timeMs - chargedMs;
    chargedMs = move.timeMs;
    if (game.status !== 'ready' && !move.follows) clicks[kind]++;
    game.play(move);
  }
  ms[kind] += timeMs - chargedMs;
  return { games: 1, ms, clicks };
}

export function totalPace(paces: readonly Pace[]): Pace {
  const sum = (figure: (pace: Pace) => number): number =>
    paces.reduce((total, pace) => total + figure(pace), 0);
  return {
    games: sum(({ games }) => games),
    ms: byKind((kind) => sum(({ ms }) => ms[kind])),
    clicks: byKind((kind) => sum(({ clicks }) => clicks[kind])),
  };
}

export function timeOf({ ms }: Pace): number {
  return paceKinds.reduce((total, kind) => total + ms[kind], 0);
}

/** The mean time of a click of that kind, or 0 if there was none. */
export function msEach({ ms, clicks }: Pace, kind: PaceKind): number {
  return clicks[kind] > 0 ? ms[kind] / clicks[kind] : 0;
}

export interface Saving {
  readonly on: PaceKind;
  readonly ms: number;
}

/** How much quicker simple moves are supposed to get with practice. */
const SIMPLE_GAIN = 0.1;

/** What would save the most in all. Any other kind of click could at best be as quick as the player's simple ones. */
export function bestSaving(pace: Pace): Saving {
  const { ms, clicks } = pace;
  const savings: Saving[] = paceKinds.map((kind) => ({
    on: kind,
    ms: kind === 'simple' ? ms.simple * SIMPLE_GAIN : ms[kind] - clicks[kind] * msEach(pace, 'simple'),
  }));
  return savings.reduce((best, saving) => (saving.ms > best.ms ? saving : best));
}

function byKind(figure: (kind: PaceKind) => number): Record<PaceKind, number> {
  return Object.fromEntries(paceKinds.map((kind) => [kind, figure(kind)])) as Record<PaceKind, number>;
}

/** Follows a game, and says what each useful click took, just before it is made. */
class ClickSorter {
  private readonly onlooker: Onlooker;
  private readonly solver: RationedSolver;
  /** It reads one number at a time, and trusts the flags that are right. */
  private readonly reader: Onlooker;
  private last: Cell | undefined;

  constructor(private readonly game: Game) {
    this.onlooker = new Onlooker(game);
    this.reader = new Onlooker(game);
    this.solver = new RationedSolver(this.onlooker.knowledge, GAME_ALLOWANCE);
  }

  /** `progress` is the share of the game's moves that is made with this one. */
  kindOf(move: CellAction, progress: number): PaceKind {
    const { last = move } = this;
    const step = Math.max(Math.abs(move.row - last.row), Math.abs(move.col - last.col));
    this.last = move;
    this.solver.progress = progress;
    const thought = this.thoughtBehind(move);
    if (this.placesFlag(move) && this.game.grid.hasMine(move.row, move.col))
      this.reader.knowledge.learnMine(move);
    return thought !== 'guess' && step > LONGEST_STEP ? 'travel' : thought;
  }

  private thoughtBehind(move: CellAction): PaceKind {
    const { game, reader } = this;
    const isFlag = this.placesFlag(move);
    const cells = (isFlag ? [move] : game.targetsOf(move)).map((cell) => this.indexOf(cell));
    if (game.status === 'ready' || cells.length === 0) return 'simple';
    if (!this.areProvable(cells, isFlag)) return 'guess';
    reader.takeIn();
    reader.knowledge.applySingles();
    return move.kind !== 'chord' && reader.knowledge.state[cells[0]] === UNKNOWN ? 'pattern' : 'simple';
  }

  private areProvable(cells: readonly PaddedIndex[], areMines: boolean): boolean {
    const { solver } = this;
    const { state } = solver.knowledge;
    this.onlooker.catchUp();
    for (const cell of cells) solver.isSafeByNearbyNumbers(cell);
    if (cells.every((cell) => state[cell] !== UNKNOWN))
      return cells.every((cell) => (state[cell] === MINE) === areMines);
    const solved = solver.solveFor(cells);
    const areCertain = cells.every((cell) => chanceAt(solved, cell) === Number(areMines));
    learnCertainties(solved);
    return areCertain;
  }

  private placesFlag(move: CellAction): boolean {
    return move.kind === 'flag' && this.game.grid.viewOf(move) === 'covered';
  }

  private indexOf({ row, col }: Cell): PaddedIndex {
    return this.solver.knowledge.board.at(row, col);
  }
}
