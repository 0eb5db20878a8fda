import type { Cell } from '../../game/geometry.js';
import { cellAt, indexOf, isOnBoard } from '../../game/geometry.js';
import { Grid } from '../../game/grid.js';
import type { Random } from '../../game/random.js';
import { seededRandom } from '../../game/random.js';
import type { BoardSize } from '../../game/settings.js';
import type { Technique } from '../../solver/explain/techniques.js';
import { Rehearsal } from '../drills/rehearsal.js';
import type { Puzzle } from './puzzle.js';
import type { Trial } from './trial.js';
import { tryOut } from './trial.js';

/** Each has a moment of thought for about every six cells that are left to open. */
const SIZES: readonly (BoardSize & { readonly moments: number })[] = [
  { height: 6, width: 6, mines: 10, moments: 3 },
  { height: 7, width: 7, mines: 14, moments: 4 },
  { height: 8, width: 8, mines: 18, moments: 5 },
  { height: 9, width: 9, mines: 23, moments: 6 },
];
/** A count is about the last few cells, and two long walls seldom come to light in turn on a large board. */
const LAST_STAGES: Partial<Record<Technique, number>> = { '1-2-2-1': 1, count: 1 };
const OWN_MOMENTS = 2;
/** The rarest thing that a puzzle needs weighs most, so that a change seldom gives it up. */
const WEIGHTS = { ownMoment: 12, moment: 2, undecidedCell: 0.25 };
/** A change for the worse by this much is kept about one time in three, which gets the search out of dead ends. */
const TOLERANCE = 0.6;
const CHANGES_TO_A_DRAFT = 2500;
const SHARE_OPEN_AT_FIRST = 1 / 4;

const COVERED = 0;
const OPEN = 1;
const MINE = 2;
/** A 1-2-2-1 is too rare to be found in time, so drafts start with it. */
const LONG_WALL = [
  [COVERED, OPEN, OPEN, OPEN, OPEN, COVERED],
  [COVERED, OPEN, OPEN, OPEN, OPEN, COVERED],
  [COVERED, COVERED, MINE, MINE, COVERED, COVERED],
];

/**
 * A random board seldom needs one pattern twice, so a draft is changed a cell or two at a time until it does.
 * `stage` counts from 0, and the boards grow with it. A seed gives the same puzzle within one release.
 */
export function dealPuzzle(technique: Technique, stage: number, seed: string): Puzzle {
  const size = SIZES[Math.min(stage, LAST_STAGES[technique] ?? SIZES.length - 1)];
  const search = new Search(technique, size, seededRandom(`puzzle ${technique} ${seed}`));
  while (true) {
    const puzzle = search.fromFreshDraft();
    if (puzzle) return puzzle;
  }
}

class Search {
  private readonly rehearsal: Rehearsal;

  constructor(
    private readonly technique: Technique,
    private readonly size: (typeof SIZES)[number],
    private readonly random: Random,
  ) {
    this.rehearsal = new Rehearsal(size);
  }

  fromFreshDraft(): Puzzle | undefined {
    let draft = this.freshDraft();
    let shortfall = this.shortfallOf(draft);
    for (let changes = 0; shortfall > 0 && changes < CHANGES_TO_A_DRAFT; changes++) {
      const changed = this.changed(draft);
      const itsShortfall = this.shortfallOf(changed);
      if (this.random(1000) >= 1000 * Math.exp((shortfall - itsShortfall) / TOLERANCE)) continue;
      draft = changed;
      shortfall = itsShortfall;
    }
    return shortfall > 0 ? undefined : this.puzzleOf(this.withFewestOpen(draft));
  }

  private freshDraft(): Uint8Array {
    const { height, width, mines } = this.size;
    const grid = new Grid(height, width);
    grid.randomFillGrid(this.random, mines);
    const draft = grid.layout.mineAt.map((isMine) => {
      if (isMine) return MINE;
      return this.random(100) < 100 * SHARE_OPEN_AT_FIRST ? OPEN : COVERED;
    });
    if (this.technique === '1-2-2-1') for (let walls = 0; walls < OWN_MOMENTS; walls++) this.plantWall(draft);
    return draft;
  }

  /** Anywhere, and any way round. It swaps cells, so that the count of mines stays. */
  private plantWall(draft: Uint8Array): void {
    const side = this.size.height;
    const [depth, along] = [this.random(side - 2), this.random(side - 3)];
    const [isMirrored, isTurned] = [this.random(2), this.random(2)];
    const planted = new Map<number, number>();
    for (const [y, states] of LONG_WALL.entries()) {
      for (const [x, state] of states.entries()) {
        const across = depth + y - 1;
        const cell = { row: isMirrored ? side - 1 - across : across, col: along + x - 1 };
        if (isOnBoard(this.size, cell))
          planted.set(indexOf(this.size, isTurned ? { row: cell.col, col: cell.row } : cell), state);
      }
    }
    for (const [cell, state] of planted) {
      const isMine = state === MINE;
      if (isMine !== (draft[cell] === MINE)) {
        const others = [...draft.keys()].filter(
          (other) => !planted.has(other) && (draft[other] === MINE) === isMine,
        );
        draft[others[this.random(others.length)]] = draft[cell];
      }
      draft[cell] = state;
    }
  }

  /** Opens or covers a safe cell, or moves a mine. */
  private changed(draft: Uint8Array): Uint8Array {
    const changed = draft.slice();
    const cell = this.random(draft.length);
    if (draft[cell] !== MINE) {
      changed[cell] = draft[cell] === OPEN ? COVERED : OPEN;
      return changed;
    }
    const other = this.random(draft.length);
    changed[cell] = draft[other];
    changed[other] = MINE;
    return changed;
  }

  private withFewestOpen(draft: Uint8Array): Uint8Array {
    for (const [cell, state] of draft.entries()) {
      if (state !== OPEN) continue;
      draft[cell] = COVERED;
      if (this.shortfallOf(draft) > 0) draft[cell] = OPEN;
    }
    return draft;
  }

  /** It is 0 for a draft that will do. */
  private shortfallOf(draft: Uint8Array): number {
    const puzzle = this.puzzleOf(draft);
    if (puzzle.openCells.length === 0) return Infinity;
    const byGrades = this.weigh(tryOut(puzzle, 'grades', this.rehearsal));
    // Some harder pattern may have helped on the way.
    return byGrades > 0 ? byGrades : Math.min(1, tryOut(puzzle, 'learner', this.rehearsal).undecided);
  }

  private weigh({ undecided, moments, ownMoments }: Trial): number {
    return (
      WEIGHTS.ownMoment * Math.max(0, OWN_MOMENTS - ownMoments) +
      WEIGHTS.moment * Math.max(0, this.size.moments - moments) +
      WEIGHTS.undecidedCell * undecided
    );
  }

  private puzzleOf(draft: Uint8Array): Puzzle {
    const { height, width, mines } = this.size;
    const openCells: Cell[] = [];
    for (let cell = draft.indexOf(OPEN); cell >= 0; cell = draft.indexOf(OPEN, cell + 1))
      openCells.push(cellAt(this.size, cell));
    const mineAt = draft.map((state) => Number(state === MINE));
    return { technique: this.technique, layout: { height, width, mines, mineAt }, openCells };
  }
}
