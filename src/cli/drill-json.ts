import { Game } from '../game/game.js';
import type { Cell } from '../game/geometry.js';
import type { Drill } from '../trainer/drills/drill.js';
import { ASCII_CELLS } from '../wording/ascii-cells.js';

export function drillJson({ setup, technique, safeCells, mineCells, source }: Drill): object {
  const { height, width, mines } = setup.settings;
  const rows = Game.from(setup)
    .grid.displayGrid()
    .map((row) => row.map((view) => (typeof view === 'number' ? view : ASCII_CELLS[view])).join(''));
  return {
    technique,
    height,
    width,
    mines,
    rows,
    safeCells: safeCells.map(fromOne),
    mineCells: mineCells.map(fromOne),
    source,
  };
}

function fromOne({ row, col }: Cell): Cell {
  return { row: row + 1, col: col + 1 };
}
