import { Game } from '../game/game.js';
import type { Drill } from '../trainer/drills/drill.js';
import { ASCII_CELLS } from '../wording/ascii-cells.js';
import { countedFromOne } from './counted-from-one.js';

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
    safeCells: safeCells.map(countedFromOne),
    mineCells: mineCells.map(countedFromOne),
    source,
  };
}
