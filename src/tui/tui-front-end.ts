import type { Command, DealRequest, FrontEnd, Setup } from '../game/front-end.js';
import type { Game } from '../game/game.js';
import { InputError } from '../game/input-error.js';
import type { Layout } from '../game/layout.js';
import { defaultSettings, type Settings } from '../game/settings.js';
import type { Launch } from '../session/launch.js';
import { hasChosenRules, newPlan, ordinaryPlan, type Plan, resumedPlan } from '../session/plans.js';
import type { Recorder } from '../session/recorder.js';
import type { JobRunner } from '../session/worker/runner.js';
import { claimGame, latestUnfinished } from '../storage/find-games.js';
import { loadPreferences, type Preferences, savePreferences } from '../storage/preferences.js';
import { Look } from './look.js';
import type { FlagSwitch } from './screens/board/board-chrome.js';
import { BoardScreen } from './screens/board/board-screen.js';
import { OfferScreen } from './screens/board/offer-screen.js';
import type { Navigation } from './screens/navigation.js';
import { ReviewScreen } from './screens/review/review-screen.js';
import { SizeDialog } from './screens/setup/size-dialog.js';
import { StatisticsScreen } from './screens/statistics/statistics-screen.js';
import { Shell } from './shell.js';
import { capabilitiesOf } from './terminal/capabilities.js';

/** The full-screen front end: it opens the screens, and queues what they ask of `Game`. */
export class TuiFrontEnd implements FrontEnd {
  private readonly shell: Shell;
  private readonly look: Look;
  private readonly flagSwitch: FlagSwitch | undefined;
  private readonly commands: Command[] = [];
  private wake: (() => void) | undefined;
  /** What the size dialog opens with. */
  private settings: Settings;
  private plan: Plan | undefined;
  private nextPlan: Plan | undefined;
  private board: BoardScreen | undefined;
  private game: Game | undefined;

  private readonly navigation: Navigation = {
    play: (plan) => this.leaveFor(plan),
    resume: (id) => {
      if (id === this.recorder.id) return 'That is the game you are playing.';
      try {
        this.leaveFor(resumedPlan(claimGame(this.recorder.folders, this.recorder.report, id)));
        return undefined;
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    },
    chooseSize: () => this.openSizeDialog(),
    showStatistics: () => {
      const { look, jobs, navigation } = this;
      this.shell.push(new StatisticsScreen({ folders: this.recorder.folders, look, jobs, navigation }));
    },
    review: (replay, movesPlayed = 0) => {
      const { look, jobs, navigation, shell } = this;
      shell.push(new ReviewScreen({ replay, movesPlayed, look, terminal: shell.size, jobs, navigation }));
    },
    back: () => (this.shell.depth > 1 ? this.shell.pop() : this.leaveFor(undefined)),
    redraw: () => this.shell.redraw(),
  };

  constructor(
    private readonly launch: Launch,
    private readonly recorder: Recorder,
    private readonly jobs: JobRunner,
  ) {
    const detected = capabilitiesOf(process.env, process.platform);
    const capabilities = { ...detected, unicode: detected.unicode && !launch.ascii };
    const preferences = loadPreferences(recorder.folders.preferencesFile, recorder.report);
    this.settings = preferences.settings ?? defaultSettings;
    this.look = new Look(
      capabilities,
      launch.theme ?? preferences.theme ?? (capabilities.lightBackground ? 'light' : 'dark'),
    );
    this.flagSwitch = launch.mouse ? { on: false } : undefined;
    this.shell = new Shell({
      capabilities,
      mouse: launch.mouse,
      look: this.look,
      onQuit: () => this.leaveFor(undefined),
      onExit: () => recorder.quit(),
    });
  }

  async askSetup(): Promise<Setup | undefined> {
    if (!this.plan) await this.open();
    this.plan = this.nextPlan;
    this.board = undefined;
    if (!this.plan) return undefined;
    this.recorder.begin(this.plan);
    if (hasChosenRules(this.plan)) {
      this.settings = this.plan.settings;
      this.remember({ settings: this.settings });
    }
    return this.plan;
  }

  show(game: Game): void {
    if (this.board) this.board.gameChanged();
    else if (this.plan) this.openBoard(game, this.plan);
    this.shell.redraw();
  }

  async nextCommand(): Promise<Command> {
    if (this.commands.length === 0) this.shell.releaseInput();
    if (this.commands.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.commands.shift() as Command;
  }

  async dealNoGuess(request: DealRequest): Promise<Layout | undefined> {
    const answer = await this.board?.deal(request);
    if (answer && !answer.layout) this.offerOrdinaryBoard(request);
    return answer?.layout;
  }

  /** Shows the first screen, and waits until it leads to a game or the player quits. */
  private async open(): Promise<void> {
    const { intent } = this.launch;
    if (intent.kind === 'plan') {
      this.leaveFor(intent.plan);
      if (intent.notice) this.recorder.report(intent.notice);
    } else if (intent.kind === 'replay') {
      this.navigation.review(intent.replay);
    } else {
      this.settings = { ...this.settings, ...intent.given };
      this.openSizeDialog(intent.seed);
    }
    await this.nextCommand();
  }

  private openSizeDialog(seed?: string): void {
    const { recorder, look, navigation, shell } = this;
    const dialog = new SizeDialog({
      initial: this.settings,
      look,
      terminalSize: () => shell.size,
      unfinished: latestUnfinished(recorder.folders, recorder.report),
      notices: recorder.notices.splice(0),
      canGoBack: shell.depth > 0,
      navigation,
      onStart: (settings) => this.leaveFor(newPlan(settings, seed)),
      onTheme: (theme) => {
        look.themeName = theme;
        this.remember({ theme });
      },
    });
    shell.push(dialog);
  }

  private openBoard(game: Game, plan: Plan): void {
    const { look, recorder, jobs, navigation, flagSwitch, shell } = this;
    const send = (command: Command): void => this.send(command);
    recorder.watch(game);
    this.game = game;
    this.board = new BoardScreen({
      game,
      plan,
      look,
      terminal: shell.size,
      recorder,
      jobs,
      navigation,
      flagSwitch,
      send,
    });
    shell.replaceAll(this.board);
  }

  private offerOrdinaryBoard({ settings, first }: DealRequest): void {
    const { plan, game, shell } = this;
    if (!plan || !game) return;
    const offer = new OfferScreen(settings, {
      accept: () => {
        this.leaveFor(ordinaryPlan(plan, game, first));
        this.send({ kind: 'reveal', row: first.row, col: first.col });
      },
      size: () => {
        shell.pop();
        this.openSizeDialog();
      },
      back: () => shell.pop(),
    });
    shell.discardInput();
    shell.push(offer);
  }

  /** Ends the game loop. With no plan to follow, that ends the program. */
  private leaveFor(plan: Plan | undefined): void {
    this.nextPlan = plan;
    this.board?.close();
    this.send({ kind: 'leave' });
  }

  private send(command: Command): void {
    this.commands.push(command);
    this.shell.holdInput();
    this.wake?.();
  }

  private remember(changes: Preferences): void {
    savePreferences(this.recorder.folders.preferencesFile, changes, this.recorder.reportWriteFailure);
  }
}
