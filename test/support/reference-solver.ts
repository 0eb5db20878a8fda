// Slow and plain on purpose: it shares no code with the solver that it checks.

export function neighbours({ height, width }, index) {
  const found = [];
  for (let row = Math.floor(index / width) - 1; row <= Math.floor(index / width) + 1; row++) {
    for (let col = (index % width) - 1; col <= (index % width) + 1; col++) {
      if (row >= 0 && row < height && col >= 0 && col < width && row * width + col !== index)
        found.push(row * width + col);
    }
  }
  return found;
}

export function rulesOf(position, sources = [...position.numbers.keys()]) {
  return sources
    .filter((source) => position.numbers[source] >= 0)
    .map((source) => ({
      need: position.numbers[source],
      cells: neighbours(position, source).filter((cell) => position.numbers[cell] < 0),
    }));
}

/** Every set of mines among `cells` that meets the rules. */
export function* arrangements(cells, rules, mines = [], decided = new Set()) {
  for (const { need, cells: own } of rules) {
    const placed = own.filter((cell) => mines.includes(cell)).length;
    if (placed > need || placed + own.filter((cell) => !decided.has(cell)).length < need) return;
  }
  if (decided.size === cells.length) {
    yield mines;
    return;
  }
  const cell = cells[decided.size];
  const withCell = new Set([...decided, cell]);
  yield* arrangements(cells, rules, mines, withCell);
  yield* arrangements(cells, rules, [...mines, cell], withCell);
}

export const cellsOf = (rules) => [...new Set(rules.flatMap(({ cells }) => cells))];

/** Each covered cell's share of all the layouts that fit, or nothing if none does. */
export function bruteForceOdds(position) {
  const covered = [...position.numbers.keys()].filter((cell) => position.numbers[cell] < 0);
  const layouts = [...arrangements(covered, rulesOf(position))].filter(
    (mines) => mines.length === position.mines,
  );
  if (layouts.length === 0) return undefined;
  return new Map(
    covered.map((cell) => [cell, layouts.filter((mines) => mines.includes(cell)).length / layouts.length]),
  );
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

function findSafe(position, mines) {
  for (const cell of cellsOf(
    reducedRules(position, mines).filter(({ need, cells }) => need === cells.length),
  ))
    mines.add(cell);
  const obvious = cellsOf(reducedRules(position, mines).filter(({ need }) => need === 0));
  return obvious.length > 0 ? obvious : provedCells(position, mines).safe;
}

/** The numbers' rules, less the set of known `mines`. */
export function reducedRules(position, mines) {
  return rulesOf(position)
    .map(({ need, cells }) => ({
      need: need - cells.filter((cell) => mines.has(cell)).length,
      cells: cells.filter((cell) => !mines.has(cell)),
    }))
    .filter(({ cells }) => cells.length > 0);
}

/** The cells, besides the known `mines`, that are the same in every layout that fits. */
export function provedCells(position, mines) {
  const rules = reducedRules(position, mines);
  const parts = connected(rules).map((part) => ({
    cells: cellsOf(part),
    options: [...arrangements(cellsOf(part), part)],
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
