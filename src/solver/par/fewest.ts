import type { Size } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import { levels } from '../../game/settings.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { chordsByBands } from './bands.js';
import { optionsIn } from './candidates.js';
import { ChordPlan } from './plan.js';
import { movesFor, type ParMove } from './playout.js';
import { shortlist } from './shortlist.js';
import { bestChords, type SweepLimits } from './sweep.js';
import { Terrain } from './terrain.js';
import { playZini } from './zini.js';

/** A random Expert board takes about 4000 steps, and mines laid in a lattice a million or two. */
const UP_TO_EXPERT: SweepLimits = { steps: 10_000_000, states: 50_000 };
const ON_LARGER_BOARDS: SweepLimits = { steps: 400_000, states: 10_000 };
/** With more numbers than this, no proof is tried. */
const MOST_NUMBERS = 15_000;

export interface FewestClicks {
  readonly clicks: number;
  /** False for a bound: fewer clicks may be enough. It is never above ZiNi. */
  readonly exact: boolean;
  /** One for each click. In this order they win, on the last of them. */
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
