import type { PaddedBoard } from '../deduce/padded-board.js';

/** Two arrangements that no number can tell apart, if every cell of `walls` is a mine or off the board. */
export interface Shape<Place = number> {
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
export function fiftyFiftyShapes(board: PaddedBoard): Shape[] {
  const stepTo = ([row, col]: Offset): number => board.at(row, col) - board.at(0, 0);
  return SHAPES.map(({ mines, twins, walls }) => ({
    mines: mines.map(stepTo),
    twins: twins.map(stepTo),
    walls: walls.map(stepTo),
  }));
}
