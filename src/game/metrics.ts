import { Game } from './game.js';
import { type Cell, indexOf, visitNeighbours } from './geometry.js';
import type { Grid } from './grid.js';
import { type Layout, neighbourCounts } from './layout.js';
import type { GameRecord, Move } from './moves.js';

export interface BoardMetrics {
  /** 3BV: the fewest left clicks that win. */
  readonly bbbv: number;
  readonly openings: number;
  /** The part of the 3BV that is open. */
  readonly cleared: number;
}

export interface Clicks {
  readonly left: number;
  readonly right: number;
  readonly chord: number;
}

export type Outcome = 'won' | 'lost' | 'unfinished';

export interface GameResult extends BoardMetrics {
  readonly outcome: Outcome;
  readonly timeMs: number;
  readonly clicks: Clicks;
  /** Those that changed the board. */
  readonly usefulClicks: Clicks;
  /** NF: won with no flag placed. */
  readonly noFlags: boolean;
}

/** A board's 3BV: a part for each opening and each number that touches none. It follows one game forwards. */
export class BbbvTally {
  readonly bbbv: number;
  readonly openings: number;
  /** For a blank or a lone number, its part, counted from 1. */
  private readonly partAt: Int32Array;
  /** How many cells of each part are covered. */
  private readonly covered = [0];
  private cleared = 0;
  private cellsSeen = 0;

  constructor(layout: Layout) {
    const { mineAt } = layout;
    const { covered } = this;
    const counts = neighbourCounts(layout);
    const partAt = new Int32Array(counts.length);
    const inOpening = new Uint8Array(counts.length);
    const blanks: number[] = [];
    const reach = (index: number): void => {
      if (!inOpening[index] && counts[index] === 0) blanks.push(index);
      inOpening[index] = 1;
    };

    for (let index = 0; index < counts.length; index++) {
      if (mineAt[index] || counts[index] > 0 || inOpening[index]) continue;
      const part = covered.push(0) - 1;
      reach(index);
      for (let blank = blanks.pop(); blank !== undefined; blank = blanks.pop()) {
        partAt[blank] = part;
        covered[part]++;
        visitNeighbours(layout, blank, reach);
      }
    }
    this.openings = covered.length - 1;

    for (let index = 0; index < counts.length; index++) {
      if (!mineAt[index] && !inOpening[index]) partAt[index] = covered.push(1) - 1;
    }
    this.bbbv = covered.length - 1;
    this.partAt = partAt;
  }

  /** The parts that are wholly open. It looks only at the cells opened since the last call. */
  clearedOn(grid: Grid): number {
    for (; this.cellsSeen < grid.openCount; this.cellsSeen++) {
      const part = this.partAt[indexOf(grid, grid.nthOpened(this.cellsSeen))];
      if (part > 0 && --this.covered[part] === 0) this.cleared++;
    }
    return this.cleared;
  }
}

export function measureBoard(layout: Layout, playedOn?: Grid): BoardMetrics {
  const tally = new BbbvTally(layout);
  return { bbbv: tally.bbbv, openings: tally.openings, cleared: playedOn ? tally.clearedOn(playedOn) : 0 };
}

function countClicks(moves: readonly Move[]): Clicks {
  const left = moves.filter((move) => move.kind === 'reveal').length;
  const chord = moves.filter((move) => move.kind === 'chord').length;
  return { left, right: moves.length - left - chord, chord };
}

export function outcomeOf({ status }: Game): Outcome {
  return status === 'won' || status === 'lost' ? status : 'unfinished';
}

/** For a game whose mines are placed. */
export function resultOf(game: Game): GameResult {
  const { grid, status, moves } = game;
  return {
    ...measureBoard(grid.layout, grid),
    outcome: outcomeOf(game),
    timeMs: game.timeMs,
    clicks: countClicks(moves),
    usefulClicks: countClicks(game.usefulMoves),
    noFlags: status === 'won' && !game.usedFlags,
  };
}

/** 3BV/s, which a game does not have while its time reads 0.00. */
export function speedOf({ cleared, timeMs }: Pick<GameResult, 'cleared' | 'timeMs'>): number | undefined {
  return timeMs >= 10 ? cleared / (timeMs / 1000) : undefined;
}

/** How long the whole board would have taken at this speed. Nothing while there is no speed. */
export function estimatedTimeOf(result: GameResult): number | undefined {
  return speedOf(result) ? (result.timeMs * result.bbbv) / result.cleared : undefined;
}

export function totalClicks({ left, right, chord }: Clicks): number {
  return left + right + chord;
}

/** `clicks` is a total. */
export function efficiencyOf({ cleared, clicks }: { cleared: number; clicks: number }): number | undefined {
  return clicks > 0 ? cleared / clicks : undefined;
}

/** The share of the safe cells that are open. */
export function clearedShare({ grid, settings: { height, width, mines } }: Game): number {
  return grid.openCount / (height * width - mines);
}

/** Rounded down, so that only a win is 100. */
export function percentCleared(game: Game): number {
  return Math.floor(100 * clearedShare(game));
}

/** The first cell that a game opened, unless that was a mine. */
export function startOf({ layout, moves }: GameRecord): Cell | undefined {
  const game = Game.replay({ layout });
  for (const move of moves) {
    game.play(move);
    if (game.status !== 'ready') break;
  }
  return game.grid.openCount > 0 ? game.grid.nthOpened(0) : undefined;
}
