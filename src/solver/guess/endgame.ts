import { type Constraint, frontierParts } from '../deduce/frontier.js';
import { type Knowledge, UNKNOWN } from '../deduce/knowledge.js';
import type { PaddedIndex } from '../deduce/padded-board.js';

const MOST_CELLS = 48;
const LISTING_STEPS = 300_000;
const SEARCH_STEPS = 6_000_000;
const A_MINE = 9;

/** One layout that fits: for each unknown cell, `A_MINE` or its count of mines among the unknown cells. */
interface World {
  readonly id: number;
  readonly shows: Uint8Array;
}

/** With few layouts left, the guess that wins the most of them under best play. Nothing if that is too hard to find. */
export function bestEndgameGuess(knowledge: Knowledge): PaddedIndex | undefined {
  if (knowledge.unknownCount > MOST_CELLS) return undefined;
  const constraints = frontierParts(knowledge).flat();
  const constrained = constraints.flatMap(({ cells }) => cells);
  const cells = [...new Set([...constrained, ...knowledge.cellsIn(UNKNOWN)])];
  const worlds = listWorlds(knowledge, constraints, cells);
  if (!worlds) return undefined;
  const search = new EndgameSearch(cells.length);
  const { guess } = search.bestGuess(worlds);
  return search.steps < 0 || guess === undefined ? undefined : cells[guess];
}

function listWorlds(
  knowledge: Knowledge,
  constraints: readonly Constraint[],
  cells: readonly PaddedIndex[],
): World[] | undefined {
  const tallies = constraints.map(({ need, cells: own }) => ({ need, cellsLeft: own.length }));
  const talliesOf = cells.map((cell) =>
    tallies.filter((_, index) => constraints[index].cells.includes(cell)),
  );
  const neighboursOf = cells.map((cell) =>
    knowledge.unknownNeighbours(cell).map((other) => cells.indexOf(other)),
  );
  const mineAt = new Uint8Array(cells.length);
  const worlds: World[] = [];
  let steps = LISTING_STEPS;

  const showsAt = (mine: number, index: number): number =>
    mine ? A_MINE : neighboursOf[index].reduce((count, neighbour) => count + mineAt[neighbour], 0);

  const place = (index: number, minesLeft: number): void => {
    if (--steps < 0 || minesLeft < 0 || minesLeft > cells.length - index) return;
    if (index === cells.length) {
      worlds.push({ id: worlds.length, shows: mineAt.map(showsAt) });
      return;
    }
    for (const tally of talliesOf[index]) tally.cellsLeft--;
    for (const mine of [0, 1]) {
      mineAt[index] = mine;
      for (const tally of talliesOf[index]) tally.need -= mine;
      if (talliesOf[index].every(({ need, cellsLeft }) => need >= 0 && need <= cellsLeft)) {
        place(index + 1, minesLeft - mine);
      }
      for (const tally of talliesOf[index]) tally.need += mine;
    }
    for (const tally of talliesOf[index]) tally.cellsLeft++;
  };
  place(0, knowledge.minesLeft);
  return steps < 0 ? undefined : worlds;
}

class EndgameSearch {
  steps = SEARCH_STEPS;
  private readonly winsBySet = new Map<string, number>();

  constructor(private readonly cellCount: number) {}

  /** With no cell that tells the worlds apart, only one of them can be won. */
  bestGuess(worlds: readonly World[]): { guess?: number; wins: number } {
    const options = this.tellingCells(worlds);
    let best: { guess?: number; wins: number } = { wins: 1 };
    for (const { cell, survivors } of options) {
      if (survivors <= best.wins || this.steps < 0) break;
      const wins = this.winsAfterOpening(worlds, cell, survivors, best.wins);
      if (wins > best.wins) best = { guess: cell, wins };
      // Opening a safe cell costs nothing, so no other move can do better.
      if (survivors === worlds.length) break;
    }
    return best;
  }

  /** The cells whose number differs between worlds, safest first. */
  private tellingCells(worlds: readonly World[]): { cell: number; survivors: number }[] {
    this.steps -= worlds.length * this.cellCount;
    const options: { cell: number; survivors: number }[] = [];
    for (let cell = 0; cell < this.cellCount; cell++) {
      let survivors = 0;
      let numbersSeen = 0;
      for (const { shows } of worlds) {
        if (shows[cell] === A_MINE) continue;
        survivors++;
        numbersSeen |= 1 << shows[cell];
      }
      const varies = (numbersSeen & (numbersSeen - 1)) !== 0;
      if (varies) options.push({ cell, survivors });
    }
    return options.sort((a, b) => b.survivors - a.survivors);
  }

  /** Gives up, with a count that is too low, as soon as it cannot beat `toBeat`. */
  private winsAfterOpening(
    worlds: readonly World[],
    cell: number,
    survivors: number,
    toBeat: number,
  ): number {
    const byNumber = Array.from({ length: A_MINE + 1 }, (): World[] => []);
    for (const world of worlds) byNumber[world.shows[cell]].push(world);
    let wins = 0;
    let undecided = survivors;
    for (const group of byNumber.slice(0, A_MINE)) {
      if (wins + undecided <= toBeat) break;
      wins += this.wins(group);
      undecided -= group.length;
    }
    return wins;
  }

  private wins(worlds: readonly World[]): number {
    if (worlds.length <= 1) return worlds.length;
    const key = String.fromCharCode(...worlds.map((world) => world.id));
    const wins = this.winsBySet.get(key) ?? this.bestGuess(worlds).wins;
    this.winsBySet.set(key, wins);
    return wins;
  }
}
