import type { Size } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import { levels } from '../../game/settings.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { optionsIn } from './candidates.js';
import { ChordPlan } from './plan.js';
import { movesFor, type ParMove } from './playout.js';
import { shortlist } from './shortlist.js';
import { bestChords, goodChords, type SweepLimits } from './sweep.js';
import { Terrain } from './terrain.js';
import { playZini } from './zini.js';

/** These take about a second. A hard random Expert board needs a million, and some lattices of mines hundreds of millions. */
const MOST_COMPARISONS = 20_000_000;
const UP_TO_EXPERT: SweepLimits = { steps: 600_000, comparisons: MOST_COMPARISONS, states: 50_000 };
const ON_LARGER_BOARDS: SweepLimits = { steps: 400_000, comparisons: MOST_COMPARISONS, states: 10_000 };
/** With more numbers than this, no proof is tried. */
const MOST_NUMBERS = 15_000;

/** The last lines of a band are swept again as part of the next band, which can see beyond them. */
const BAND_LINES = 12;
const SETTLED_LINES = 8;
const STATES_KEPT = 64;
/** No further band is started after this many steps, which keeps the largest board under two seconds. */
const MOST_STEPS = 200_000;
/** Listing, shortlisting and ordering a band's numbers costs this much for each of its cells. */
const STEPS_PER_CELL = 4;

export interface FewestClicks {
  readonly clicks: number;
  /** False for a bound: fewer clicks may be enough. It is never above ZiNi. */
  readonly exact: boolean;
  /** There is one move for each click. Played in order, they win on the last move. */
  readonly moves: readonly ParMove[];
}

/** The fewest reveals, flags and chords that win, for one who knows the mines. */
export function fewestClicks(layout: Layout): FewestClicks {
  const terrain = new Terrain(layout);
  const best = provedChords(terrain, fitsExpert(layout) ? UP_TO_EXPERT : ON_LARGER_BOARDS);
  const moves = best ? movesFor(terrain, best) : boundingMoves(terrain);
  return { clicks: moves.length, exact: best !== undefined || moves.length === 1, moves };
}

function fitsExpert({ height, width }: Size): boolean {
  return Math.min(height, width) <= levels.expert.height && Math.max(height, width) <= levels.expert.width;
}

function provedChords(terrain: Terrain, allowed: SweepLimits): PaddedIndex[] | undefined {
  if (terrain.numbers > MOST_NUMBERS) return undefined;
  const wholeBoard = { top: 0, left: 0, ...terrain.board.size };
  return bestChords(shortlist(optionsIn(new ChordPlan(terrain), wholeBoard)), allowed);
}

function boundingMoves(terrain: Terrain): ParMove[] {
  const zini = playZini(terrain);
  const moves = movesFor(terrain, chordsByBands(terrain, zini.chords));
  return moves.length <= zini.clicks ? moves : movesFor(terrain, zini.chords);
}

/**
 * The chords of a cheap plan for a board of any size. Bands along its long side are swept in turn, each
 * building on those before. Where the steps run out, the `fallback` chords take over.
 */
export function chordsByBands(terrain: Terrain, fallback: readonly PaddedIndex[]): PaddedIndex[] {
  const { board } = terrain;
  const { height, width } = board.size;
  const linesAreRows = width >= height;
  const lineOf = (cell: PaddedIndex): number => board.cellOf(cell)[linesAreRows ? 'row' : 'col'];
  const lines = Math.min(height, width);

  const plan = new ChordPlan(terrain);
  let settled = 0;
  let stepsLeft = MOST_STEPS;
  while (settled < lines && stepsLeft > 0) {
    const end = Math.min(settled + BAND_LINES, lines);
    const band = linesAreRows
      ? { top: settled, left: 0, height: end - settled, width }
      : { top: 0, left: settled, height, width: end - settled };
    const { chords, steps } = goodChords(shortlist(optionsIn(plan, band)), STATES_KEPT);
    stepsLeft -= steps + STEPS_PER_CELL * band.height * band.width;
    settled = end === lines ? end : settled + SETTLED_LINES;
    for (const chord of chords) if (lineOf(chord) < settled) plan.add(chord);
  }
  return plan.chords.concat(fallback.filter((chord) => lineOf(chord) >= settled));
}
