import type { Rules } from '../../../game/rules.js';
import { ALL_TIME, orders, periodsOf, results, type Selection } from '../../../statistics/selection.js';
import { gamesUnder, type Shelf, shelvesOf } from '../../../statistics/shelves.js';
import { countGames, type GameCounts } from '../../../statistics/statistics.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import { rulesName, shelfName } from '../../../wording/statistics.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import { keyButton, spaced } from '../../widgets/buttons.js';

/** The games of one shelf, under the rules that are chosen. */
export interface Shown extends GameCounts {
  readonly shelf: Shelf;
  /** One set, or all that the shelf has. */
  readonly ruleSets: readonly Rules[];
}

/** Which games the pages show, and in what order. Each choice has a key that steps through it. */
export class GameFilter {
  selection: Selection = { result: results[0], period: ALL_TIME, order: orders[0] };
  shelves: readonly Shelf[] = [];
  /** Nothing while there are no games. */
  shown: Shown | undefined;
  private shelfIndex = 0;
  /** Nothing for all rules. */
  private rules: Rules | undefined;

  constructor(
    private readonly keys: Keymaps['statistics'],
    private readonly look: Look,
    private readonly onChange: () => void,
  ) {}

  get hasOtherSizes(): boolean {
    return this.shelves.length > 1;
  }

  /** It stays on the shelf that has the game with this id. */
  load(games: readonly GameSummary[], gameId?: string): void {
    this.shelves = shelvesOf(games);
    const hasGame = (shelf: Shelf): boolean =>
      gameId !== undefined && shelf.games.some(({ id }) => id === gameId);
    this.showShelf(Math.max(0, this.shelves.findIndex(hasGame)));
  }

  stepSize(step: 1 | -1): void {
    const { length } = this.shelves;
    if (this.hasOtherSizes) this.showShelf((this.shelfIndex + step + length) % length);
  }

  /** Records are kept apart by rules, so a page of them cannot show all rules at once. */
  stepRules({ skipsAll } = { skipsAll: false }): void {
    const ruleSets = this.shown?.shelf.ruleSets ?? [];
    if (ruleSets.length < 2) return;
    const present = this.rules ?? (skipsAll ? ruleSets[0] : undefined);
    const next = ruleSets.at(present ? ruleSets.indexOf(present) + 1 : 0);
    this.showShelf(this.shelfIndex, next ?? (skipsAll ? ruleSets[0] : undefined));
  }

  /** The name of the shelf, with arrows to the others. */
  get heading(): Span[] {
    if (!this.shown) return [];
    const { theme, glyphs } = this.look;
    const name = { text: `  ${shelfName(this.shown.shelf)}  `, style: theme.key };
    if (!this.hasOtherSizes) return [name];
    return [
      name,
      { text: ` ${glyphs.arrows.left} `, onClick: () => this.stepSize(-1) },
      { text: `${this.shelfIndex + 1} of ${this.shelves.length}`, style: theme.muted },
      { text: ` ${glyphs.arrows.right} `, onClick: () => this.stepSize(1) },
    ];
  }

  buttons(choices: readonly (keyof Selection)[]): Span[] {
    const buttonFor = (choice: keyof Selection): Span[] =>
      keyButton(this.keys.labelOf(choice), this.selection[choice].name, this.look, () => this.step(choice));
    return spaced(choices.map(buttonFor));
  }

  /** There is none where every game had the same rules. */
  rulesButton(ruleSets: readonly Rules[], step: () => void): Span[] {
    if ((this.shown?.shelf.ruleSets.length ?? 0) < 2) return [];
    const name = ruleSets.length > 1 ? 'all rules' : rulesName(ruleSets[0]);
    return [{ text: '   ' }, ...keyButton(this.keys.labelOf('rules'), name, this.look, step)];
  }

  step(choice: keyof Selection): void {
    const periods = periodsOf(this.shown?.games ?? [], Date.now());
    const options = { result: results, period: periods, order: orders }[choice];
    const index = options.findIndex(({ name }) => name === this.selection[choice].name);
    this.selection = { ...this.selection, [choice]: options[(index + 1) % options.length] };
    this.onChange();
  }

  private showShelf(index: number, rules?: Rules): void {
    const shelf = this.shelves.at(index);
    this.shelfIndex = index;
    this.rules = rules;
    this.shown = shelf && {
      ...countGames(rules ? gamesUnder(rules, shelf.games) : shelf.games),
      shelf,
      ruleSets: rules ? [rules] : shelf.ruleSets,
    };
    this.onChange();
  }
}
