import type { PaddedIndex } from '../deduce/padded-board.js';
import { optionsIn } from './candidates.js';
import { ChordPlan } from './plan.js';
import { shortlist } from './shortlist.js';
import { goodChords } from './sweep.js';
import type { Terrain } from './terrain.js';

/** A band's last lines are swept again with the next, which sees what lies beyond them. */
const BAND_LINES = 12;
const SETTLED_LINES = 8;
const STATES_KEPT = 64;
/** No band starts after this many, which take a second or two. */
const MOST_STEPS = 600_000;
/** For listing, shortlisting and ordering. */
const STEPS_PER_CELL = 4;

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
