// Plain brute force on purpose: it shares no code with the solver that it checks.

export function neighbours({ height, width }, index) {
  const [centreRow, centreCol] = [Math.floor(index / width), index % width];
  const found = [];
  for (let row = Math.max(centreRow - 1, 0); row <= centreRow + 1 && row < height; row++) {
    for (let col = Math.max(centreCol - 1, 0); col <= centreCol + 1 && col < width; col++) {
      if (row !== centreRow || col !== centreCol) found.push(row * width + col);
    }
  }
  return found;
}

export const coveredCells = ({ numbers }) => [...numbers.keys()].filter((cell) => numbers[cell] < 0);

export function rulesOf(position, sources = [...position.numbers.keys()]) {
  return sources
    .filter((source) => position.numbers[source] >= 0)
    .map((source) => ({
      need: position.numbers[source],
      cells: neighbours(position, source).filter((cell) => position.numbers[cell] < 0),
    }));
}

/** Every set of mines among `cells` that meets the rules, or the first `most` of them. */
export function arrangements(cells, rules, most = Infinity) {
  const tallies = rules.map(({ need, cells: own }) => ({ need, room: own.length, own }));
  const talliesAt = cells.map((cell) => tallies.filter(({ own }) => own.includes(cell)));
  const canBeMet = ({ need, room }) => need >= 0 && need <= room;
  const found = [];
  const fillFrom = (place, mines) => {
    if (place === cells.length) return found.push(mines);
    for (let mine = 0; mine <= 1 && found.length < most; mine++) {
      for (const tally of talliesAt[place]) take(tally, mine, 1);
      if (talliesAt[place].every(canBeMet)) fillFrom(place + 1, mine ? [...mines, cells[place]] : mines);
      for (const tally of talliesAt[place]) take(tally, -mine, -1);
    }
  };
  if (tallies.every(canBeMet)) fillFrom(0, []);
  return found;
}

function take(tally, mines, cells) {
  tally.need -= mines;
  tally.room -= cells;
}

/** Every layout that fits a position, as a list of its mines. */
export function mineListsOf(position) {
  const all = arrangements(coveredCells(position), rulesOf(position));
  return all.filter((mines) => mines.length === position.mines);
}

export const cellsOf = (rules) => [...new Set(rules.flatMap(({ cells }) => cells))];

/** Each covered cell's share of all the layouts that fit, or nothing if none does. */
export function bruteForceOdds(position) {
  const layouts = mineListsOf(position);
  if (layouts.length === 0) return undefined;
  const shareOf = (cell) => layouts.filter((mines) => mines.includes(cell)).length / layouts.length;
  return new Map(coveredCells(position).map((cell) => [cell, shareOf(cell)]));
}

/** Whether a player who never guesses clears the layout. */
export function clearsByLogic(layout, first) {
  const position = { ...layout, numbers: new Int8Array(layout.mineAt.length).fill(-1) };
  const mines = new Set();
  for (let safe = [first.row * layout.width + first.col]; safe.length > 0; safe = findSafe(position, mines)) {
    for (const cell of safe) {
      if (layout.mineAt[cell]) return false;
      position.numbers[cell] = neighbours(layout, cell).filter((other) => layout.mineAt[other]).length;
    }
  }
  return position.numbers.filter((number) => number < 0).length === layout.mines;
}

/** Some cells that are provably safe, if any are. It adds the obvious mines to the set. */
export function findSafe(position, mines) {
  for (const cell of cellsOf(
    reducedRules(position, mines).filter(({ need, cells }) => need === cells.length),
  ))
    mines.add(cell);
  const obvious = cellsOf(reducedRules(position, mines).filter(({ need }) => need === 0));
  return obvious.length > 0 ? obvious : provedCells(position, mines).safe;
}

/** The numbers' rules, less the set of known `mines`. */
export function reducedRules(position, mines) {
  const { numbers } = position;
  const rules = [];
  for (let source = 0; source < numbers.length; source++) {
    if (numbers[source] < 0) continue;
    const rule = { need: numbers[source], cells: [] };
    for (const cell of neighbours(position, source)) {
      if (numbers[cell] >= 0) continue;
      if (mines.has(cell)) rule.need--;
      else rule.cells.push(cell);
    }
    if (rule.cells.length > 0) rules.push(rule);
  }
  return rules;
}

/** The cells, besides the known `mines`, that are the same in every layout that fits. */
export function provedCells(position, mines) {
  const rules = reducedRules(position, mines);
  const parts = connected(rules).map((part) => ({
    cells: cellsOf(part),
    options: arrangements(cellsOf(part), part),
  }));
  const frontier = cellsOf(rules);
  const rest = [...position.numbers.keys()].filter(
    (cell) => position.numbers[cell] < 0 && !mines.has(cell) && !frontier.includes(cell),
  );
  const left = position.mines - mines.size;
  const totalsOf = (some) =>
    some.reduce(
      (sums, { options }) => [
        ...new Set(sums.flatMap((sum) => options.map((option) => sum + option.length))),
      ],
      [0],
    );
  const proved = { safe: [], mines: [] };
  for (const part of parts) {
    const others = totalsOf(parts.filter((other) => other !== part));
    const possible = part.options.filter((option) =>
      others.some((sum) => sum + option.length <= left && sum + option.length + rest.length >= left),
    );
    proved.safe.push(...part.cells.filter((cell) => !possible.some((option) => option.includes(cell))));
    proved.mines.push(...part.cells.filter((cell) => possible.every((option) => option.includes(cell))));
  }
  const inRest = totalsOf(parts)
    .map((sum) => left - sum)
    .filter((count) => count >= 0 && count <= rest.length);
  if (inRest.every((count) => count === 0)) proved.safe.push(...rest);
  if (inRest.every((count) => count === rest.length)) proved.mines.push(...rest);
  return proved;
}

function connected(rules) {
  const waiting = new Set(rules);
  const parts = [];
  for (const seed of waiting) {
    const part = [seed];
    waiting.delete(seed);
    for (const { cells } of part) {
      for (const other of waiting) {
        if (other.cells.some((cell) => cells.includes(cell)) && waiting.delete(other)) part.push(other);
      }
    }
    parts.push(part);
  }
  return parts;
}
