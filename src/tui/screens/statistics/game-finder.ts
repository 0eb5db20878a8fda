import { ALL_TIME, orders, periodsOf, results, type Selection } from '../../../statistics/selection.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import { keyButton, spaced } from '../../widgets/buttons.js';

type Choice = keyof Selection;

/** Which games are shown, and in what order. Each choice has a key that steps through it. */
export class GameFinder {
  selection: Selection = { result: results[0], period: ALL_TIME, order: orders[0] };

  constructor(
    private readonly keys: Keymaps['statistics'],
    private readonly look: Look,
  ) {}

  /** `games` decide which years there are. */
  step(choice: Choice, games: readonly GameSummary[]): void {
    const options = { result: results, period: periodsOf(games, Date.now()), order: orders }[choice];
    const index = options.findIndex(({ name }) => name === this.selection[choice].name);
    this.selection = { ...this.selection, [choice]: options[(index + 1) % options.length] };
  }

  buttons(choices: readonly Choice[], onClick: (choice: Choice) => void): Span[] {
    const buttonFor = (choice: Choice): Span[] =>
      keyButton(this.keys.labelOf(choice), this.selection[choice].name, this.look, () => onClick(choice));
    return spaced(choices.map(buttonFor));
  }
}
