// Checks a drill by brute force. It shares no code with the solver or the trainer.
import { expect } from 'vitest';
import { Game } from '../../src/game/game.js';
import { arrangements, cellsOf, coveredCells, rulesOf } from './reference-solver.js';

export const positionOf = (drill) => Game.from(drill.setup).position;

/** The cells that are the same in every arrangement that meets these rules. */
export function settledBy(rules) {
  const cells = cellsOf(rules);
  const options = arrangements(cells, rules);
  return cells.filter((cell) => new Set(options.map((mines) => mines.includes(cell))).size === 1);
}

/** From the numbers and the mine total alone: flags are not trusted. */
export function provableIn(position) {
  const rules = rulesOf(position);
  const frontier = cellsOf(rules);
  const covered = coveredCells(position);
  const rest = covered.filter((cell) => !frontier.includes(cell));
  const [canBeMine, canBeSafe] = [new Set(), new Set()];
  for (const mines of arrangements(frontier, rules)) {
    const left = position.mines - mines.length;
    if (left < 0 || left > rest.length) continue;
    for (const cell of frontier) (mines.includes(cell) ? canBeMine : canBeSafe).add(cell);
    for (const cell of rest) {
      if (left > 0) canBeMine.add(cell);
      if (left < rest.length) canBeSafe.add(cell);
    }
  }
  return {
    safe: covered.filter((cell) => !canBeMine.has(cell)),
    mines: covered.filter((cell) => !canBeSafe.has(cell)),
  };
}

/** Its flags are proved, and its answers are all the other provable cells. */
export function expectRightAnswers(position, { safeCells, mineCells }) {
  const index = ({ row, col }) => row * position.width + col;
  const { safe, mines } = provableIn(position);
  expect(safeCells.map(index)).toEqual(safe);
  expect([...mineCells.map(index), ...position.flags].sort((a, b) => a - b)).toEqual(mines);
  expect(safeCells.length + mineCells.length).toBeGreaterThan(0);
}
