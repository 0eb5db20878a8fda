import { type Cell, distinct, isAmong } from '../../game/geometry.js';
import type { Reading } from '../../solver/explain/readings.js';
import { joined, type Named, spelled } from './phrases.js';
import { type Mark, type Phrase, type Stage, say, stage } from './stage.js';

export interface Circumstances {
  /** Under a supposition, these mark its cell, and all that was settled before it or has followed from it. */
  readonly chain?: readonly Mark[];
  /** Which link of that chain is being told. */
  readonly link?: number;
  /** The text speaks of the settled cells around these readings, which by default are the step's numbers. */
  readonly readings?: readonly Reading[];
}

/**
 * What the stages of one step have in common: a title, the numbers and settled cells that stay marked,
 * and whether all of it only follows from a supposition.
 */
export class Telling {
  private readonly chain: readonly Mark[];
  private readonly link: number | undefined;
  /** These are the mines that the readings touch: the known ones, and then those of each link. */
  private readonly mines: readonly Mark[];
  private readonly safe: readonly Mark[];

  constructor(
    private readonly title: string,
    readonly numbers: readonly Named[],
    { chain = [], link, readings = numbers }: Circumstances = {},
  ) {
    this.chain = chain;
    this.link = link;
    this.mines = this.marksFor('mine', distinct(readings.flatMap(({ knownMines }) => knownMines)));
    this.safe = this.marksFor('safe', distinct(readings.flatMap(({ knownSafe }) => knownSafe)));
  }

  stage(sentences: readonly Phrase[], marks: readonly Mark[] = [], focus: Cell = this.numbers[0]): Stage {
    const numbers = this.numbers.map(({ chip }) => chip);
    return stage(this.title, sentences, focus, [
      ...marks,
      ...numbers,
      ...this.mines,
      ...this.safe,
      ...this.chain,
    ]);
  }

  get isSupposing(): boolean {
    return this.chain.length > 0;
  }

  /** "two known ● mines", or under a supposition "three mines in ● and ●1". Empty if there are none. */
  get settledMines(): Phrase {
    const count = this.mines.flatMap(({ cells }) => cells).length;
    if (count === 0) return [];
    const noun = count === 1 ? 'mine' : 'mines';
    return this.mines.every(({ role }) => role === 'known-mine')
      ? say`${spelled(count)} known ${this.mines[0]} ${noun}`
      : say`${spelled(count)} ${noun} in ${this.mineChips}`;
  }

  /** "●, ●? and ●2" */
  get mineChips(): Phrase {
    return joined(this.mines.map((mark) => [mark]));
  }

  /** "with ✓ and ✓1 safe, ", or nothing. */
  get givenSafe(): Phrase {
    return this.safe.length > 0 ? say`with ${joined(this.safe.map((mark) => [mark]))} safe, ` : [];
  }

  /** Marks mines that an earlier stage of the same step found. */
  justFound(cells: readonly Cell[]): Mark {
    return this.claimed('mine', cells);
  }

  /** "the ✓ cells are safe" */
  areSafe(cells: readonly Cell[]): Phrase {
    return say`${this.claim('safe', cells)} safe`;
  }

  areMines(cells: readonly Cell[]): Phrase {
    return say`${this.claim('mine', cells)} ${cells.length === 1 ? 'a mine' : 'mines'}`;
  }

  private claim(kind: 'mine' | 'safe', cells: readonly Cell[]): Phrase {
    const [noun, verb] = cells.length === 1 ? ['cell', 'is'] : ['cells', 'are'];
    return say`the ${this.claimed(kind, cells)} ${noun} ${this.isSupposing ? 'would be' : verb}`;
  }

  private claimed(kind: 'mine' | 'safe', cells: readonly Cell[]): Mark {
    return this.isSupposing ? { role: `supposed-${kind}`, cells, link: this.link } : { role: kind, cells };
  }

  private marksFor(kind: 'mine' | 'safe', cells: readonly Cell[]): Mark[] {
    const supposed = this.chain
      .filter(({ role }) => role === `supposed-${kind}`)
      .map((mark) => ({ ...mark, cells: mark.cells.filter((cell) => isAmong(cell, cells)) }));
    const known = cells.filter((cell) => !supposed.some((mark) => isAmong(cell, mark.cells)));
    const marks: Mark[] = [{ role: `known-${kind}`, cells: known }, ...supposed];
    return marks.filter((mark) => mark.cells.length > 0);
  }
}
