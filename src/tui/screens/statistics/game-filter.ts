import { ALL_TIME, orders, periodsOf, results, type Selection } from '../../../statistics/selection.js';
import { type SettingStatistics, statisticsOf } from '../../../statistics/statistics.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import { statisticsName } from '../../../wording/statistics.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import { keyButton, spaced } from '../../widgets/buttons.js';

type Choice = keyof Selection;

/** Which games the pages show, and in what order. Each choice has a key that steps through it. */
export class GameFilter {
  selection: Selection = { result: results[0], period: ALL_TIME, order: orders[0] };
  private bySettings: readonly SettingStatistics[] = [];
  private settingsIndex = 0;

  constructor(
    private readonly keys: Keymaps['statistics'],
    private readonly look: Look,
    private readonly onChange: () => void,
  ) {}

  /** The statistics of the chosen settings, or nothing while there are no games. */
  get statistics(): SettingStatistics | undefined {
    return this.bySettings.at(this.settingsIndex);
  }

  get hasOtherSettings(): boolean {
    return this.bySettings.length > 1;
  }

  load(games: readonly GameSummary[]): void {
    this.bySettings = statisticsOf(games);
    this.onChange();
  }

  stepSettings(step: 1 | -1): void {
    if (!this.hasOtherSettings) return;
    const { length } = this.bySettings;
    this.settingsIndex = (this.settingsIndex + step + length) % length;
    this.onChange();
  }

  step(choice: Choice): void {
    const periods = periodsOf(this.statistics?.games ?? [], Date.now());
    const options = { result: results, period: periods, order: orders }[choice];
    const index = options.findIndex(({ name }) => name === this.selection[choice].name);
    this.selection = { ...this.selection, [choice]: options[(index + 1) % options.length] };
    this.onChange();
  }

  /** The name of the chosen settings, with arrows to the others. */
  get heading(): Span[] {
    const { statistics } = this;
    if (!statistics) return [];
    const { theme, glyphs } = this.look;
    const name = { text: `  ${statisticsName(statistics)}  `, style: theme.key };
    if (!this.hasOtherSettings) return [name];
    return [
      name,
      { text: ` ${glyphs.arrows.left} `, onClick: () => this.stepSettings(-1) },
      { text: `${this.settingsIndex + 1} of ${this.bySettings.length}`, style: theme.muted },
      { text: ` ${glyphs.arrows.right} `, onClick: () => this.stepSettings(1) },
    ];
  }

  buttons(choices: readonly Choice[]): Span[] {
    const buttonFor = (choice: Choice): Span[] =>
      keyButton(this.keys.labelOf(choice), this.selection[choice].name, this.look, () => this.step(choice));
    return spaced(choices.map(buttonFor));
  }
}
