import type { Size } from '../../../game/geometry.js';
import { firstClickRules, levels, MAX_SIDE, type Settings } from '../../../game/settings.js';
import type { FoundGame } from '../../../storage/find-games.js';
import { type ThemeName, themeNames } from '../../../storage/preferences.js';
import { Keymap } from '../../keys/keymap.js';
import { type ActionOf, dialogKeys } from '../../keys/tables.js';
import type { Look } from '../../look.js';
import type { Widget } from '../../terminal/element.js';
import type { Footer, Handlers, View } from '../../view.js';
import { boardThatFits } from '../../widgets/board-layout.js';
import type { Navigation } from '../navigation.js';
import type { NumberField } from './number-field.js';
import { type DialogField, dialogWidgets } from './size-dialog-layout.js';
import { minesForOrdinaryGame, numberNames, SizeForm } from './size-form.js';

export interface SizeDialogOptions {
  readonly initial: Settings;
  readonly look: Look;
  readonly terminalSize: () => Size;
  readonly unfinished: FoundGame | undefined;
  readonly notices: readonly string[];
  /** There is a game behind the dialog. */
  readonly canGoBack: boolean;
  readonly navigation: Pick<Navigation, 'resume' | 'showStatistics' | 'back'>;
  readonly onStart: (settings: Settings) => void;
  readonly onTheme: (theme: ThemeName) => void;
}

/** Asks for the height, width and mines, with the levels and rules a key away. */
export class SizeDialog implements View {
  readonly keys = Keymap.of(dialogKeys);
  readonly minimum: Size = { width: 30, height: 9 };
  private readonly form: SizeForm;
  private readonly order: readonly DialogField[];
  private focus: DialogField = 'height';
  private notices: readonly string[];

  readonly handlers: Handlers<ActionOf<typeof dialogKeys>> = {
    start: () => this.start(),
    'next-field': () => this.moveFocus(1),
    'previous-field': () => this.moveFocus(-1),
    'next-choice': () => this.change(this.focus, 1),
    'previous-choice': () => this.change(this.focus, -1),
    'erase-digit': () => this.focusedNumber?.erase(false),
    'erase-number': () => this.focusedNumber?.erase(true),
    beginner: () => this.form.setSize(levels.beginner),
    intermediate: () => this.form.setSize(levels.intermediate),
    expert: () => this.form.setSize(levels.expert),
    fit: () => {
      const { height, width } = boardThatFits(this.options.terminalSize(), MAX_SIDE);
      this.form.setSize({ height, width, mines: minesForOrdinaryGame(height * width) });
    },
    'first-click': () => this.change('first-click', 1),
    'no-guess': () => this.change('no-guess', 1),
    theme: () => this.change('theme', 1),
    resume: () => {
      const { unfinished, navigation } = this.options;
      const refusal = unfinished && navigation.resume(unfinished.entry.id);
      if (refusal) this.notices = [refusal];
    },
    statistics: () => this.options.navigation.showStatistics(),
    back: () => {
      if (this.options.canGoBack) this.options.navigation.back();
    },
  };

  constructor(private readonly options: SizeDialogOptions) {
    this.form = new SizeForm(options.initial);
    this.notices = options.notices;
    this.order = [
      ...numberNames,
      'first-click',
      'no-guess',
      ...(options.look.hasThemes ? ['theme' as const] : []),
    ];
  }

  /** Letters are shortcuts, until a field holds one that is not: then the rest of the word follows it in. */
  onCharacter(character: string): boolean {
    const field = this.focusedNumber;
    const action = this.keys.actionFor(character);
    if (!field || action === 'quit' || (action && !field.isTypingText)) return false;
    field.type(character);
    return true;
  }

  onPaste(text: string): void {
    this.focusedNumber?.type(text.trim());
  }

  footer(): Footer {
    const back = this.options.canGoBack ? 'back' : undefined;
    return {
      start: 'start',
      'next-field': 'next field',
      back,
      statistics: 'stats',
      help: 'help',
      quit: 'quit',
    };
  }

  widgets(size: Size): Widget[] {
    const { form, focus, notices } = this;
    const { look, unfinished } = this.options;
    return dialogWidgets(size, {
      form,
      focus,
      look,
      keys: this.keys,
      unfinished,
      notices,
      act: (action) => this.handlers[action](),
      focusOn: (field) => this.setFocus(field),
      choose: (field, index) => {
        this.setFocus(field);
        this.choose(field, index);
      },
    });
  }

  private get focusedNumber(): NumberField | undefined {
    const name = numberNames.find((candidate) => candidate === this.focus);
    return name && this.form.fields[name];
  }

  private setFocus(field: DialogField): void {
    this.focus = field;
    this.focusedNumber?.select();
  }

  private moveFocus(step: number): void {
    const { order } = this;
    this.setFocus(order[(order.indexOf(this.focus) + step + order.length) % order.length]);
  }

  private change(field: DialogField, step: number): void {
    const next = <Value>(values: readonly Value[], current: Value): number =>
      (values.indexOf(current) + step + values.length) % values.length;
    if (field === 'first-click') this.choose(field, next(firstClickRules, this.form.settings.firstClick));
    else if (field === 'no-guess') this.choose(field, this.form.noGuess ? 0 : 1);
    else if (field === 'theme') this.choose(field, next(themeNames, this.options.look.themeName));
    else this.moveFocus(step);
  }

  private choose(field: DialogField, index: number): void {
    const { form } = this;
    if (field === 'no-guess') form.noGuess = index === 1;
    if (field === 'theme' && this.options.look.hasThemes) this.options.onTheme(themeNames[index]);
    if (field === 'first-click') {
      form.firstClick = firstClickRules[index];
      form.noGuess &&= form.firstClick === 'opening';
    }
  }

  private start(): void {
    const { problem, settings } = this.form;
    if (problem) this.setFocus(problem.field);
    else this.options.onStart(settings);
  }
}
