/** Exactly `need` of `cells` are mines. */
export interface Condition {
  readonly need: number;
  readonly cells: readonly number[];
}

export interface Provable {
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** What a condition still needs at the present point of the search. */
interface Pending {
  need: number;
  room: number;
}

/** The undecided cells that are the same in every layout that meets the conditions with `mines` mines in all. */
export function provable(
  conditions: readonly Condition[],
  undecided: readonly number[],
  mines: number,
): Provable {
  const conditionsOf = conditionsByCell(conditions);
  const touched = [...conditionsOf.keys()];
  const untouched = undecided.filter((cell) => !conditionsOf.has(cell));
  const search = new Search([...conditionsOf.values()], untouched.length);
  search.fits(0, mines);

  const neverHolding = (value: number): number[] => {
    const seen = search.seen[value];
    return [...touched.filter((_, place) => !seen[place]), ...(seen[touched.length] ? [] : untouched)];
  };
  return { safe: neverHolding(1), mines: neverHolding(0) };
}

/** Orders the cells so that each condition ends soon after it starts, which keeps the search's states few. */
function conditionsByCell(conditions: readonly Condition[]): Map<number, Pending[]> {
  const conditionsOf = new Map<number, Pending[]>();
  const waiting = [...conditions];
  while (waiting.length > 0) {
    const linked = waiting.findIndex(({ cells }) => cells.some((cell) => conditionsOf.has(cell)));
    const [{ need, cells }] = waiting.splice(Math.max(linked, 0), 1);
    const pending = { need, room: cells.length };
    for (const cell of cells) conditionsOf.set(cell, [...(conditionsOf.get(cell) ?? []), pending]);
  }
  return conditionsOf;
}

/** Tries each place as safe and as a mine, and remembers results so that no state is searched twice. */
class Search {
  /** For safe (0) and mine (1), the places that can hold it. The last place stands for all untouched cells. */
  readonly seen: readonly boolean[][] = [[], []];
  private readonly halfDoneAt: Pending[][] = [];
  private readonly answers = new Map<string, boolean>();

  constructor(
    private readonly conditionsAt: readonly Pending[][],
    private readonly untouched: number,
  ) {
    const lastPlace = new Map<Pending, number>();
    for (const [place, conditions] of conditionsAt.entries()) {
      for (const condition of conditions) lastPlace.set(condition, place);
    }
    let halfDone: Pending[] = [];
    for (const [place, conditions] of conditionsAt.entries()) {
      this.halfDoneAt.push(halfDone);
      const begun = conditions.filter((condition) => !halfDone.includes(condition));
      halfDone = halfDone.concat(begun).filter((condition) => lastPlace.get(condition) !== place);
    }
  }

  /** Whether the places from this one on, with the untouched cells, can take exactly `mines`. */
  fits(place: number, mines: number): boolean {
    if (mines < 0) return false;
    if (place === this.conditionsAt.length) return this.untouchedCanTake(mines);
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
    const conditions = this.conditionsAt[place];
    for (const { need, room } of conditions) {
      if (need < value || need - value >= room) return false;
    }
    for (const condition of conditions) {
      condition.need -= value;
      condition.room--;
    }
    const fits = this.fits(place + 1, mines - value);
    for (const condition of conditions) {
      condition.need += value;
      condition.room++;
    }
    if (fits) this.seen[value][place] = true;
    return fits;
  }

  private untouchedCanTake(mines: number): boolean {
    if (mines > this.untouched) return false;
    if (mines < this.untouched) this.seen[0][this.conditionsAt.length] = true;
    if (mines > 0) this.seen[1][this.conditionsAt.length] = true;
    return true;
  }
}
