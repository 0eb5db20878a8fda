/** A place on the board, counted from 0. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export interface Size {
  readonly height: number;
  readonly width: number;
}

/** A rectangle of cells. */
export interface Window extends Size {
  readonly top: number;
  readonly left: number;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

export function isOnBoard(size: Size, { row, col }: Cell): boolean {
  return row >= 0 && row < size.height && col >= 0 && col < size.width;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function isAmong(cell: Cell, cells: readonly Cell[]): boolean {
  return cells.some((other) => sameCell(cell, other));
}

/** For sets and maps of cells that may be different objects. */
export function cellKey({ row, col }: Cell): string {
  return `${row},${col}`;
}

export function distinct(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}

export function distance(a: Cell, b: Cell): number {
  return Math.hypot(a.row - b.row, a.col - b.col);
}

/** The first of those that are as near. */
export function nearestOf(cells: readonly Cell[], centre: Cell): Cell | undefined {
  let nearest: Cell | undefined;
  for (const cell of cells) {
    if (!nearest || distance(cell, centre) < distance(nearest, centre)) nearest = cell;
  }
  return nearest;
}

export function nearestFirst<Place extends Cell>(places: readonly Place[], centre: Cell): Place[] {
  const measured = places.map((place) => ({ place, away: distance(place, centre) }));
  return measured.sort((a, b) => a.away - b.away).map(({ place }) => place);
}

/** A cell's place in a flat array of the board, row by row. The tag keeps the solver's padded indices out. */
export type CellIndex = number & { readonly numbering?: 'row by row' };

export function indexOf(size: Size, { row, col }: Cell): CellIndex {
  return row * size.width + col;
}

export function cellAt(size: Size, index: CellIndex): Cell {
  return { row: Math.floor(index / size.width), col: index % size.width };
}

export function centreOf(size: Size): Cell {
  return { row: Math.floor(size.height / 2), col: Math.floor(size.width / 2) };
}

export function neighboursOf(size: Size, centre: Cell): Cell[] {
  const neighbours: Cell[] = [];
  visitNeighbours(size, indexOf(size, centre), (index) => neighbours.push(cellAt(size, index)));
  return neighbours;
}

/** Allocates nothing, for walks over a million cells. */
export function visitNeighbours(size: Size, index: CellIndex, visit: (neighbour: CellIndex) => void): void {
  const { height, width } = size;
  const col = index % width;
  const row = (index - col) / width;
  const lastRow = Math.min(row + 1, height - 1);
  const lastCol = Math.min(col + 1, width - 1);
  for (let r = Math.max(row - 1, 0); r <= lastRow; r++) {
    for (let c = Math.max(col - 1, 0); c <= lastCol; c++) {
      if (r !== row || c !== col) visit(r * width + c);
    }
  }
}

/** The window of at most the given size that has `centre` as near its middle as the edges allow. */
export function windowAround(board: Size, centre: Cell, most: Size): Window {
  const height = Math.min(most.height, board.height);
  const width = Math.min(most.width, board.width);
  return {
    top: clamp(centre.row - Math.floor(height / 2), 0, board.height - height),
    left: clamp(centre.col - Math.floor(width / 2), 0, board.width - width),
    height,
    width,
  };
}
