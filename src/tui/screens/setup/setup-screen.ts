import { msToNextMinute } from '../../../calendar/dates.js';
import type { Size } from '../../../game/geometry.js';
import { type BoardSize, briefSize, levels, MAX_SIDE, rankedBeginner } from '../../../game/settings.js';
import { toHalfWidth } from '../../../input/text.js';
import type { NextRules } from '../../../session/next-rules.js';
import type { JobRunner } from '../../../session/worker/runner.js';
import type { FoundGame } from '../../../storage/games/find-games.js';
import type { Store } from '../../../storage/store.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { ActionOf, dialogKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Widget } from '../../terminal/element.js';
import type { Footer, Handlers, View } from '../../view.js';
import { boardThatFits } from '../../widgets/board-layout.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import { NextLine } from '../next-line.js';
import type { Navigation } from '../parts.js';
import { choicesOf } from './choices.js';
import { logo, logoTile } from './logo.js';
import { SizeDialog } from './size-dialog.js';
import { minesForOrdinaryGame, SizeForm } from './size-form.js';
import { TodaysDaily } from './todays-daily.js';

export interface SetupScreenOptions {
  /** These numbers were given on the command line. */
  readonly given: Partial<BoardSize>;
  readonly rules: NextRules;
  readonly keys: Keymaps['dialog'];
  readonly keymaps: Keymaps;
  readonly look: Look;
  readonly terminalSize: () => Size;
  readonly unfinished: FoundGame | undefined;
  readonly notices: readonly string[];
  /** There is a game behind the dialog. */
  readonly canGoBack: boolean;
  readonly navigation: Pick<
    Navigation,
    'resume' | 'playDaily' | 'showStatistics' | 'train' | 'take' | 'show' | 'back' | 'redraw' | 'finishFirst'
  >;
  readonly jobs: JobRunner;
  readonly onStart: (size: BoardSize) => void;
  readonly store: Store;
}

const TITLE_AND_FOOTER = 2;
const NOTICE_ROWS = 3;
const FEWEST_ROWS_FOR_NOTICES = 16;

/** The first screen: the size dialog, with any notices under it. */
export class SetupScreen implements View {
  readonly keys: Keymaps['dialog'];
  readonly minimum: Size = { width: 30, height: 9 };
  readonly boardKeys: Keymaps['board'];
  private readonly dialog: SizeDialog;
  private readonly daily: TodaysDaily;
  private readonly next: NextLine;
  private hasReadHistory = false;
  private notices: readonly string[];

  readonly handlers: Handlers<ActionOf<typeof dialogKeys>> = {
    start: () => (this.dialog.leadsToWidth ? this.dialog.moveFocus(1) : this.dialog.submit()),
    'next-field': () => this.dialog.moveFocus(1),
    'previous-field': () => this.dialog.moveFocus(-1),
    'next-choice': () => this.dialog.moveFocus(1),
    'previous-choice': () => this.dialog.moveFocus(-1),
    'erase-digit': () => this.dialog.focusedNumber.erase(false),
    'erase-number': () => this.dialog.focusedNumber.erase(true),
    beginner: () => this.dialog.form.setSize(levels.beginner),
    'beginner-8x8': () => this.dialog.form.setSize(rankedBeginner),
    intermediate: () => this.dialog.form.setSize(levels.intermediate),
    expert: () => this.dialog.form.setSize(levels.expert),
    fit: () => {
      const { height, width } = boardThatFits(this.options.terminalSize(), MAX_SIDE);
      this.dialog.form.setSize({ height, width, mines: minesForOrdinaryGame(height * width) });
    },
    'usual-mines': () => this.dialog.form.takeUsualMines(),
    settings: () => this.options.navigation.finishFirst(this.openSettings()),
    resume: () => {
      const { unfinished, navigation } = this.options;
      const refusal = unfinished && navigation.resume(unfinished.entry.id);
      if (refusal) this.notices = [refusal];
    },
    daily: () => this.options.navigation.playDaily(),
    train: () => this.options.navigation.train(),
    'next-step': () => this.next.take(),
    statistics: () => this.options.navigation.showStatistics(),
    back: () => {
      if (this.options.canGoBack) this.options.navigation.back();
    },
  };

  constructor(private readonly options: SetupScreenOptions) {
    const { given, look, unfinished, store } = options;
    this.daily = new TodaysDaily(store);
    this.next = new NextLine(options);
    this.keys = options.keys;
    this.boardKeys = options.keymaps.board;
    this.notices = options.notices;
    this.dialog = new SizeDialog(
      new SizeForm(store.memory.lastSize ?? briefSize, given),
      {
        keys: this.keys,
        unfinished,
        rules: () => options.rules.current,
        nextStep: () => this.next.text,
        dailyState: () => this.daily.text,
        act: (action) => this.handlers[action](),
      },
      look,
    );
    this.dialog.on('start', options.onStart);
  }

  /** A letter is a shortcut, unless the player is already typing a word into a field, which then takes it. */
  onCharacter(character: string): boolean {
    const field = this.dialog.focusedNumber;
    const action = this.keys.actionFor(character);
    if (action === 'quit' || (action && !field.isTypingText)) return false;
    field.type(character);
    return true;
  }

  setVisible(visible: boolean): void {
    if (!visible) return;
    this.daily.glance();
    this.next.outdate();
    this.hasReadHistory = false;
  }

  close(): void {
    this.next.outdate();
  }

  nextTickMs(): number {
    return msToNextMinute();
  }

  afterFrame(): void {
    const { redraw } = this.options.navigation;
    setImmediate(() => {
      if (this.daily.check()) redraw();
      if (this.hasReadHistory) return;
      this.hasReadHistory = true;
      // Reading the history puts right a date's file that a sync tool has overwritten.
      void this.next.read().then(() => this.daily.glance());
    });
  }

  onPaste(text: string): void {
    this.dialog.focusedNumber.type(toHalfWidth(text).trim());
  }

  footer(): Footer {
    const back = this.options.canGoBack ? 'back' : undefined;
    return {
      start: this.dialog.leadsToWidth ? 'next' : 'start',
      'next-field': 'next field',
      back,
      statistics: 'stats',
      help: 'help',
      quit: 'quit',
    };
  }

  widgets({ width, height }: Size): Widget[] {
    const { dialog, notices } = this;
    const noticeRows = notices.length > 0 && height >= FEWEST_ROWS_FOR_NOTICES ? NOTICE_ROWS : 0;
    const { look } = this.options;
    const room = height - TITLE_AND_FOOTER - noticeRows;
    const dialogHeight = dialog.layOut({ width, height: room });
    const tile = look.colours === 'none' ? undefined : logoTile({ width, height: room - dialogHeight - 1 });
    const logoHeight = tile ? tile.height + 1 : 0;
    const top = 1 + Math.floor((room - logoHeight - dialogHeight) / 2);
    dialog.placeAt(top + logoHeight);
    const place = { top: top + logoHeight + dialogHeight, bottom: 1, left: 1, width: '100%-2' };
    return [
      titleBar('Minesweeper', '', [], look),
      ...(tile ? [logo(top, tile, look)] : []),
      dialog,
      { place, paint: (canvas) => paintParagraphs(canvas, notices) },
    ];
  }

  private async openSettings(): Promise<void> {
    const { SettingsScreen } = await import('./settings-screen.js');
    const { keys, look, navigation, rules, store } = this.options;
    navigation.show(
      new SettingsScreen({
        keys,
        look,
        groups: () => choicesOf(rules, store, look),
        saveProblem: () => store.unsaved('preferences').at(0)?.problem,
        back: navigation.back,
      }),
    );
  }
}
