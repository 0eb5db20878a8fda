import { seededRandom } from '../../game/random.js';
import type { Budget } from '../count/sweep.js';
import { A_MINE, type Layouts } from './layouts.js';

const STEPS_PER_CELL = 8;
const STEPS_PER_SORTING = 4;
const HALF_A_KEY = 2 ** 20;
/** The first guess is the one that will be played, so more cells are tried for it. */
const FIRST_GUESS_WIDENING = 3;

/** Some of the layouts, by their places in the list, in rising order. */
type Group = readonly number[];

interface Option {
  /** A place in the layouts' list of cells. */
  readonly cell: number;
  readonly survivors: number;
}

interface Best {
  /** It is undefined if no cell wins more than one layout, which blind luck does too. */
  readonly cell: number | undefined;
  readonly wins: number;
}

/** Plays out a list of layouts, to find how many of them each guess wins. */
export class EndgameSearch {
  private readonly winsByGroup = new Map<number, number>();
  private readonly everyLayout: Group;
  private readonly everyCell: readonly Option[];
  /** A group is known by the sum of its layouts' random keys, which two groups hardly ever share. */
  private readonly keys: readonly number[];

  /**
   * For each guess it tries the `breadth` safest cells. Once the budget is below zero, the answers mean
   * nothing.
   */
  constructor(
    private readonly layouts: Layouts,
    private readonly breadth: number,
    private readonly budget: Budget,
  ) {
    const random = seededRandom('layout keys');
    this.everyLayout = Array.from({ length: layouts.count }, (_, layout) => layout);
    this.everyCell = layouts.shows.map((_, cell) => ({ cell, survivors: layouts.count }));
    this.keys = this.everyLayout.map(() => random(HALF_A_KEY) * HALF_A_KEY + random(HALF_A_KEY));
  }

  bestGuess(): Best {
    return this.bestIn(this.everyLayout, this.everyCell, this.breadth * FIRST_GUESS_WIDENING);
  }

  winsOf(cell: number): number {
    const survivors = this.everyLayout.filter((layout) => this.layouts.shows[cell][layout] !== A_MINE).length;
    return this.winsAfter(this.everyLayout, { cell, survivors }, this.everyCell, 0);
  }

  private bestIn(group: Group, cells: readonly Option[], breadth: number): Best {
    const options = this.tellingCells(group, cells);
    let best: Best = { cell: undefined, wins: 1 };
    for (let nth = 0; nth < options.length && nth < breadth; nth++) {
      const option = options[nth];
      if (option.survivors <= best.wins || this.budget.steps < 0) break;
      const wins = this.winsAfter(group, option, options, best.wins);
      if (wins > best.wins) best = { cell: option.cell, wins };
      // Opening a safe cell costs nothing, so no other move can do better.
      if (option.survivors === group.length) break;
    }
    return best;
  }

  /**
   * Lists the cells whose number differs between layouts, safest first. Once such a cell is safe in all of
   * them, it goes first and the remaining cells are kept without being checked.
   */
  private tellingCells(group: Group, cells: readonly Option[]): Option[] {
    const options: Option[] = [];
    for (let index = 0; index < cells.length; index++) {
      const { cell } = cells[index];
      const shows = this.layouts.shows[cell];
      let mines = 0;
      let seen = 0;
      for (let nth = 0; nth < group.length; nth++) {
        const bit = 1 << shows[group[nth]];
        seen |= bit;
        mines += bit >> A_MINE;
      }
      this.budget.steps -= group.length + STEPS_PER_CELL;
      const numbers = seen & ~(1 << A_MINE);
      const varies = (numbers & (numbers - 1)) !== 0;
      if (!varies) continue;
      const option = { cell, survivors: group.length - mines };
      if (mines === 0) return [option].concat(options, cells.slice(index + 1));
      insertBySafety(options, option);
    }
    return options;
  }

  /** Gives up as soon as it cannot beat `toBeat`, with a count that is no higher than that. */
  private winsAfter(
    group: Group,
    { cell, survivors }: Option,
    cells: readonly Option[],
    toBeat: number,
  ): number {
    const shows = this.layouts.shows[cell];
    const byNumber = new Array<number[] | undefined>(A_MINE + 1);
    for (const layout of group) {
      const outcome = byNumber[shows[layout]];
      if (outcome) outcome.push(layout);
      else byNumber[shows[layout]] = [layout];
    }
    this.budget.steps -= STEPS_PER_SORTING * group.length;
    let mostWins = survivors;
    for (let number = 0; number < A_MINE && mostWins > toBeat; number++) {
      const outcome = byNumber[number];
      if (outcome) mostWins -= outcome.length - this.wins(outcome, cells);
    }
    return mostWins;
  }

  private wins(group: Group, cells: readonly Option[]): number {
    if (group.length === 1) return 1;
    if (group.length === 2) return this.canTellApart(group[0], group[1], cells) ? 2 : 1;
    let key = 0;
    for (const layout of group) key += this.keys[layout];
    let wins = this.winsByGroup.get(key);
    if (wins === undefined) {
      wins = this.bestIn(group, cells, this.breadth).wins;
      this.winsByGroup.set(key, wins);
    }
    return wins;
  }

  /** Whether some cell is safe in both layouts, and shows which of them it is. */
  private canTellApart(one: number, other: number, cells: readonly Option[]): boolean {
    this.budget.steps -= cells.length;
    for (const { cell } of cells) {
      const shows = this.layouts.shows[cell];
      if (shows[one] !== shows[other] && shows[one] !== A_MINE && shows[other] !== A_MINE) return true;
    }
    return false;
  }
}

function insertBySafety(options: Option[], option: Option): void {
  let place = options.length;
  for (; place > 0 && options[place - 1].survivors < option.survivors; place--)
    options[place] = options[place - 1];
  options[place] = option;
}
