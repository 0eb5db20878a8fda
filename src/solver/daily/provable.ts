/** Exactly `need` of `cells` are mines. */
export interface Clue {
  readonly need: number;
  readonly cells: readonly number[];
}

export interface Provable {
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** A clue as the search has left it. */
interface Pending {
  need: number;
  room: number;
}

/** The undecided cells that are the same in every layout that meets the clues with `mines` mines in all. */
export function provable(clues: readonly Clue[], undecided: readonly number[], mines: number): Provable {
  const cluesOf = cluesByCell(clues);
  const touched = [...cluesOf.keys()];
  const untouched = undecided.filter((cell) => !cluesOf.has(cell));
  const search = new Search([...cluesOf.values()], untouched.length);
  search.fits(0, mines);

  const neverHolding = (value: number): number[] => {
    const seen = search.seen[value];
    return [...touched.filter((_, place) => !seen[place]), ...(seen[touched.length] ? [] : untouched)];
  };
  return { safe: neverHolding(1), mines: neverHolding(0) };
}

/** In an order that finishes each clue soon after starting it, which keeps the search's states few. */
function cluesByCell(clues: readonly Clue[]): Map<number, Pending[]> {
  const cluesOf = new Map<number, Pending[]>();
  const waiting = [...clues];
  while (waiting.length > 0) {
    const linked = waiting.findIndex(({ cells }) => cells.some((cell) => cluesOf.has(cell)));
    const [{ need, cells }] = waiting.splice(Math.max(linked, 0), 1);
    const pending = { need, room: cells.length };
    for (const cell of cells) cluesOf.set(cell, [...(cluesOf.get(cell) ?? []), pending]);
  }
  return cluesOf;
}

/** Tries both values in each place, and never goes on twice from the same needs. */
class Search {
  /** For safe (0) and mine (1), the places that can hold it. The last place stands for all untouched cells. */
  readonly seen: readonly boolean[][] = [[], []];
  private readonly halfDoneAt: Pending[][] = [];
  private readonly answers = new Map<string, boolean>();

  constructor(
    private readonly cluesAt: readonly Pending[][],
    private readonly untouched: number,
  ) {
    const lastPlace = new Map<Pending, number>();
    for (const [place, clues] of cluesAt.entries()) {
      for (const clue of clues) lastPlace.set(clue, place);
    }
    let halfDone: Pending[] = [];
    for (const [place, clues] of cluesAt.entries()) {
      this.halfDoneAt.push(halfDone);
      const begun = clues.filter((clue) => !halfDone.includes(clue));
      halfDone = halfDone.concat(begun).filter((clue) => lastPlace.get(clue) !== place);
    }
  }

  /** Whether the places from this one on, with the untouched cells, can take exactly `mines`. */
  fits(place: number, mines: number): boolean {
    if (mines < 0) return false;
    if (place === this.cluesAt.length) return this.untouchedCanTake(mines);
    let state = `${place} ${mines} `;
    for (const { need } of this.halfDoneAt[place]) state += need;
    let answer = this.answers.get(state);
    if (answer === undefined) {
      const fitsAsSafe = this.fitsWith(0, place, mines);
      answer = this.fitsWith(1, place, mines) || fitsAsSafe;
      this.answers.set(state, answer);
    }
    return answer;
  }

  private fitsWith(value: number, place: number, mines: number): boolean {
    const clues = this.cluesAt[place];
    for (const { need, room } of clues) {
      if (need < value || need - value >= room) return false;
    }
    for (const clue of clues) {
      clue.need -= value;
      clue.room--;
    }
    const fits = this.fits(place + 1, mines - value);
    for (const clue of clues) {
      clue.need += value;
      clue.room++;
    }
    if (fits) this.seen[value][place] = true;
    return fits;
  }

  private untouchedCanTake(mines: number): boolean {
    if (mines > this.untouched) return false;
    if (mines < this.untouched) this.seen[0][this.cluesAt.length] = true;
    if (mines > 0) this.seen[1][this.cluesAt.length] = true;
    return true;
  }
}
