// Plain search on purpose: it shares no code with the solver that it checks.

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
  const { tallies, talliesAt } = talliesOf(cells, rules);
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

/** What each rule still needs, and in how many cells. `talliesAt` lists those that each of `cells` is in. */
function talliesOf(cells, rules) {
  const tallies = rules.map(({ need, cells: own }) => ({ need, room: own.length, own }));
  return { tallies, talliesAt: cells.map((cell) => tallies.filter(({ own }) => own.includes(cell))) };
}

const canBeMet = ({ need, room }) => need >= 0 && need <= room;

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
  const parts = connected(rules).map((part) => ({ cells: cellsOf(part), options: optionsByTotal(part) }));
  const frontier = new Set(cellsOf(rules));
  const rest = coveredCells(position).filter((cell) => !mines.has(cell) && !frontier.has(cell));
  const left = position.mines - mines.size;
  const totalsOf = (some) =>
    some.reduce(
      (sums, { options }) => [...new Set([...options.keys()].flatMap((own) => sums.map((sum) => sum + own)))],
      [0],
    );
  const proved = { safe: [], mines: [] };
  for (const part of parts) {
    const others = totalsOf(parts.filter((other) => other !== part));
    const fits = (own) => others.some((sum) => sum + own <= left && sum + own + rest.length >= left);
    const possible = [...part.options].filter(([own]) => fits(own)).map(([, option]) => option);
    const { mined, clear } = possible.reduce(either, NOTHING);
    proved.safe.push(...part.cells.filter((_, place) => !(mined & bit(place))));
    proved.mines.push(...part.cells.filter((_, place) => !(clear & bit(place))));
  }
  const inRest = totalsOf(parts)
    .map((sum) => left - sum)
    .filter((count) => count >= 0 && count <= rest.length);
  if (inRest.every((count) => count === 0)) proved.safe.push(...rest);
  if (inRest.every((count) => count === rest.length)) proved.mines.push(...rest);
  return proved;
}

const NOTHING = { mined: 0n, clear: 0n };
const bit = (place) => 1n << BigInt(place);
const either = (a, b) => ({ mined: a.mined | b.mined, clear: a.clear | b.clear });

/**
 * For each number of mines that can meet the rules, which of their cells can then be `mined` and which `clear`,
 * a bit for each. How the later cells can be filled depends only on what the rules still need, so that is
 * remembered: a long frontier has far too many arrangements to list.
 */
function optionsByTotal(rules) {
  const cells = cellsOf(rules);
  const { tallies, talliesAt } = talliesOf(cells, rules);
  const known = new Map();
  const optionsFrom = (place) => {
    if (place === cells.length) return new Map([[0, NOTHING]]);
    const key = String.fromCharCode(place, ...tallies.map(({ need }) => need));
    if (known.has(key)) return known.get(key);
    const options = new Map();
    for (const mine of [0, 1]) {
      const here = { ...NOTHING, [mine ? 'mined' : 'clear']: bit(place) };
      for (const tally of talliesAt[place]) take(tally, mine, 1);
      for (const [total, later] of talliesAt[place].every(canBeMet) ? optionsFrom(place + 1) : []) {
        options.set(total + mine, either(either(here, later), options.get(total + mine) ?? NOTHING));
      }
      for (const tally of talliesAt[place]) take(tally, -mine, -1);
    }
    known.set(key, options);
    return options;
  };
  return optionsFrom(0);
}

/** In each part a rule comes soon after those that it overlaps, so that few are half filled at a time. */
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
