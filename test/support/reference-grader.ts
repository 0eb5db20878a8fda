// The definition of the grades, on the reference solver: it shares no code with the dealer or the daily board.
import { cellsOf, neighbours, provedCells, reducedRules } from './reference-solver.js';

/** `grade` is null if the layout needs a guess. */
export function referenceGrading(layout, ...starts) {
  const position = { ...layout, numbers: new Int8Array(layout.mineAt.length).fill(-1) };
  const mines = new Set();
  const take = (proved) => {
    for (const cell of proved.mines) mines.add(cell);
    for (const cell of proved.safe) {
      if (layout.mineAt[cell]) throw new Error('A mine was proved safe');
      position.numbers[cell] = neighbours(layout, cell).filter((other) => layout.mineAt[other]).length;
    }
    return proved.mines.length + proved.safe.length > 0;
  };
  const covered = () => position.numbers.filter((number) => number < 0).length;

  let timesPaired = 0;
  let timesStuck = 0;
  take({ safe: starts.map(({ row, col }) => row * layout.width + col), mines: [] });
  while (mines.size < layout.mines && covered() > layout.mines) {
    const rules = reducedRules(position, mines);
    if (take(bySingles(rules))) continue;
    if (take(byPairs(rules))) {
      timesPaired++;
      continue;
    }
    const proved = provedCells(position, mines);
    if (proved.safe.length === 0) return { grade: null, timesStuck };
    take(proved);
    timesStuck++;
  }
  if (timesStuck > 0) return { grade: timesStuck < 3 ? 'hard' : 'evil', timesStuck, timesPaired };
  return { grade: timesPaired > 0 ? 'medium' : 'easy', timesStuck, timesPaired };
}

export const referenceGrade = (layout, start) => referenceGrading(layout, start).grade;

function bySingles(rules) {
  return {
    safe: cellsOf(rules.filter(({ need }) => need === 0)),
    mines: cellsOf(rules.filter(({ need, cells }) => need === cells.length)),
  };
}

function byPairs(rules) {
  const outside = (rule, other) => rule.cells.filter((cell) => !other.cells.includes(cell));
  const pairs = rules.flatMap((a) =>
    rules.filter((b) => b.need - a.need === outside(b, a).length).map((b) => [a, b]),
  );
  return { safe: pairs.flatMap(([a, b]) => outside(a, b)), mines: pairs.flatMap(([a, b]) => outside(b, a)) };
}
