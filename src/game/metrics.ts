import type { Game } from './game.js';
import { cellAt, visitNeighbours } from './geometry.js';
import { type Layout, neighbourCounts } from './layout.js';
import type { Move } from './moves.js';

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

export function measureBoard(layout: Layout, isOpen: (index: number) => boolean = () => false): BoardMetrics {
  const counts = neighbourCounts(layout);
  const inOpening = new Uint8Array(counts.length);
  const blanks: number[] = [];
  const reach = (index: number): void => {
    if (!inOpening[index] && counts[index] === 0) blanks.push(index);
    inOpening[index] = 1;
  };

  let openings = 0;
  let cleared = 0;
  for (let index = 0; index < counts.length; index++) {
    if (layout.mineAt[index] || counts[index] > 0 || inOpening[index]) continue;
    let allOpen = true;
    reach(index);
    for (let blank = blanks.pop(); blank !== undefined; blank = blanks.pop()) {
      allOpen &&= isOpen(blank);
      visitNeighbours(layout, blank, reach);
    }
    openings++;
    if (allOpen) cleared++;
  }

  let loneNumbers = 0;
  for (let index = 0; index < counts.length; index++) {
    if (layout.mineAt[index] || inOpening[index]) continue;
    loneNumbers++;
    if (isOpen(index)) cleared++;
  }
  return { bbbv: openings + loneNumbers, openings, cleared };
}

function countClicks(moves: readonly Move[]): Clicks {
  const left = moves.filter((move) => move.kind === 'reveal').length;
  const chord = moves.filter((move) => move.kind === 'chord').length;
  return { left, right: moves.length - left - chord, chord };
}

export function outcomeOf({ status }: Game): GameResult['outcome'] {
  return status === 'won' || status === 'lost' ? status : 'unfinished';
}

/** For a game whose mines are placed. */
export function resultOf(game: Game): GameResult {
  const { grid, status, moves } = game;
  const isOpen = (index: number): boolean => typeof grid.viewOf(cellAt(grid, index)) === 'number';
  return {
    ...measureBoard(grid.layout, isOpen),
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
