import { chanceAt, countSupposed, ROUNDING, type Solved } from '../count/chances.js';
import type { Budget } from '../count/sweep.js';
import { OPEN, SAFE, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedBoard, PaddedIndex } from '../deduce/padded-board.js';

/** A trap is counted exactly if its walls, taken as independent, are this likely to be all mines. */
const LIKELY_WALLS = 0.03;
const MOST_COUNTED = 40;
/** Each counted trap keeps a copy of the board, so a huge board gets few. */
const MOST_CELLS_KEPT = 2_000_000;

/** A 50/50 that the layout may hold. */
export interface Trap {
  readonly cells: readonly PaddedIndex[];
  /** The share of the layouts that it will lose, which is half of those that hold it. */
  readonly loss: number;
  /** The position as it would be if the layout held this trap. */
  readonly sprung: Solved;
}

/**
 * The 50/50s that may lie ahead. A guess inside one takes a risk that is coming anyway, and a safe cell in
 * its wall rules it out.
 */
export class Traps {
  private readonly shapes: readonly Shape[];
  private readonly counted: Trap[] = [];

  constructor(
    private readonly solved: Solved,
    budget: Budget,
  ) {
    this.shapes = fiftyFiftyShapes(solved.knowledge.board);
    const most = Math.min(MOST_COUNTED, MOST_CELLS_KEPT / solved.knowledge.board.length);
    for (const shape of this.shapes) {
      const corners = new Set<number>();
      for (const cell of solved.chances.frontier.keys()) {
        for (const step of shape.mines) corners.add(cell - step);
        for (const step of shape.twins) corners.add(cell - step);
      }
      for (const corner of corners) {
        if (this.counted.length >= most || budget.steps < 0) return;
        if (this.chanceOfWalls(shape, corner) >= LIKELY_WALLS) this.count(shape, corner, budget);
      }
    }
  }

  /** The likeliest trap that a cell is part of. */
  around(cell: PaddedIndex): Trap | undefined {
    return this.counted.filter(({ cells }) => cells.includes(cell)).sort((a, b) => b.loss - a.loss)[0];
  }

  /** Whether the cell is either safe or part of a 50/50, so that opening it adds no risk. */
  isFree(cell: PaddedIndex): boolean {
    const trap = this.around(cell);
    return trap !== undefined && trap.loss > this.riskOf(cell) - ROUNDING;
  }

  /** Returns a figure in proportion to the chance of surviving all the traps, if the cell turns out safe. */
  escapeAfter(cell: PaddedIndex): number {
    const safety = 1 - this.riskOf(cell);
    let chanceOfEscape = 1 + this.faintLossAround(cell);
    for (const { cells, loss, sprung } of this.counted) {
      if (cells.includes(cell)) continue;
      const safetyIfSprung = 1 - chanceAt(sprung, cell);
      chanceOfEscape *= 1 - (loss * safetyIfSprung) / safety;
    }
    return chanceOfEscape;
  }

  private count(shape: Shape, corner: number, budget: Budget): void {
    const [mines, twins, walls] = [shape.mines, shape.twins, shape.walls].map((steps) =>
      placed(steps, corner),
    );
    const knowledge = this.solved.knowledge.clone();
    for (const cell of [...mines, ...walls]) {
      if (knowledge.state[cell] === UNKNOWN) knowledge.prove(cell, true);
    }
    for (const cell of twins) knowledge.prove(cell, false);
    const chances = countSupposed(knowledge, budget);
    if (!chances) return;
    const loss = Math.exp(chances.logWays - this.solved.chances.logWays);
    this.counted.push({ cells: [...mines, ...twins], loss, sprung: { knowledge, chances } });
  }

  /** What the uncounted traps that need this cell would lose, as if cells were independent. */
  private faintLossAround(cell: PaddedIndex): number {
    const { frontier } = this.solved.chances;
    let loss = 0;
    for (const shape of this.shapes) {
      const inside = [...shape.mines, ...shape.twins];
      for (const step of [...inside, ...shape.walls]) {
        const walls = this.chanceOfWalls(shape, cell - step);
        if (walls === 0) continue;
        const cells = placed(inside, cell - step);
        if (walls >= LIKELY_WALLS && cells.some((other) => frontier.has(other))) continue;
        let bothArrangements = 1;
        for (const other of cells) bothArrangements *= this.riskOf(other) * (1 - this.riskOf(other));
        loss += walls * Math.sqrt(bothArrangements);
      }
    }
    return loss;
  }

  /** Returns the chance that all the shape's walls are mines, or 0 if a cell inside it is not unknown. */
  private chanceOfWalls({ mines, twins, walls }: Shape, corner: number): number {
    const { state } = this.solved.knowledge;
    for (const step of mines) if (state[corner + step] !== UNKNOWN) return 0;
    for (const step of twins) if (state[corner + step] !== UNKNOWN) return 0;
    let chance = 1;
    for (const step of walls) {
      const cell = (corner + step) as PaddedIndex;
      if (state[cell] === OPEN || state[cell] === SAFE) return 0;
      if (state[cell] === UNKNOWN) chance *= this.riskOf(cell);
    }
    return chance;
  }

  private riskOf(cell: PaddedIndex): number {
    return chanceAt(this.solved, cell);
  }
}

function placed(steps: readonly number[], corner: number): PaddedIndex[] {
  return steps.map((step) => (corner + step) as PaddedIndex);
}

/** Two arrangements that no number can tell apart, if every cell of `walls` is a mine or off the board. */
interface Shape<Place = number> {
  readonly mines: readonly Place[];
  /** The mines of the other arrangement. */
  readonly twins: readonly Place[];
  readonly walls: readonly Place[];
}

type Offset = readonly [row: number, col: number];

// biome-ignore format: one shape a line
const SHAPES: readonly Shape<Offset>[] = [
  { mines: [[0, 0]], twins: [[0, 1]], walls: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { mines: [[0, 0]], twins: [[1, 0]], walls: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { mines: [[0, 0], [1, 1]], twins: [[0, 1], [1, 0]], walls: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

/** A pair across, a pair down and a 2x2 box, as steps from the top left cell on this board. */
function fiftyFiftyShapes(board: PaddedBoard): Shape[] {
  const stepTo = ([row, col]: Offset): number => board.at(row, col) - board.at(0, 0);
  return SHAPES.map(({ mines, twins, walls }) => ({
    mines: mines.map(stepTo),
    twins: twins.map(stepTo),
    walls: walls.map(stepTo),
  }));
}
