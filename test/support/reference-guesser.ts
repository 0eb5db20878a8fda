// Plays every layout that fits a position. Like the reference solver, it shares no code with what it checks.
import { arrangements, cellsOf, coveredCells, neighbours, rulesOf } from './reference-solver.js';

function* choices(cells, count) {
  if (count === 0) yield [];
  if (count <= 0) return;
  for (let first = 0; first + count <= cells.length; first++) {
    for (const rest of choices(cells.slice(first + 1), count - 1)) yield [cells[first], ...rest];
  }
}

/** Each layout that fits, as what every cell would show: its number, or `*`. */
export function layoutsOf(position) {
  const rules = rulesOf(position);
  const touched = cellsOf(rules);
  const untouched = coveredCells(position).filter((cell) => !touched.includes(cell));
  const around = Array.from(position.numbers, (_, cell) => neighbours(position, cell));
  const shown = (mines) =>
    around.map((others, cell) =>
      mines.includes(cell) ? '*' : others.filter((other) => mines.includes(other)).length,
    );
  return arrangements(touched, rules).flatMap((some) =>
    Array.from(choices(untouched, position.mines - some.length), (rest) => shown([...some, ...rest])),
  );
}

/** The layouts that survive opening a cell, grouped by the number it shows. */
export function outcomes(layouts, cell) {
  const groups = Array.from({ length: 9 }, () => []);
  for (const layout of layouts) groups[layout[cell]]?.push(layout);
  return groups.filter((group) => group.length > 0);
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
export const survivors = (layouts, cell) => layouts.filter((layout) => layout[cell] !== '*').length;

/** How many of the layouts are won by opening `cell` and then playing perfectly. */
export function winsAfter(layouts, cell, covered) {
  const rest = covered.filter((other) => other !== cell);
  return sum(outcomes(layouts, cell).map((group) => mostWins(group, rest)));
}

function mostWins(layouts, covered) {
  if (layouts.length === 1) return 1;
  const safe = covered.find((cell) => survivors(layouts, cell) === layouts.length);
  return Math.max(
    ...(safe === undefined ? covered : [safe]).map((cell) => winsAfter(layouts, cell, covered)),
  );
}
