import { type CalendarDate, localDate } from '../calendar/dates.js';
import type { Cell } from '../game/geometry.js';
import { type BoardSize, briefSize, levels, settingsWith } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import type { Launch, Replay } from '../session/launch.js';
import { newPlan, type Plan, resumedPlan } from '../session/plans.js';
import type { Session } from '../session/session.js';
import { claimGame } from '../storage/games/claim.js';
import { latestUnfinished } from '../storage/games/find-games.js';
import type { Offer } from '../trainer/offers.js';
import { settingsFor } from '../trainer/path.js';
import type { SetRequest, TrainOptions } from '../trainer/sets/request.js';
import { keymapsFrom } from './keys/keymaps.js';
import { Look } from './look/look.js';
import type { BoardScreen } from './screens/board/board-screen.js';
import type { Navigation, ScreenParts } from './screens/parts.js';
import { Shell } from './shell.js';
import { capabilitiesOf, mouseReachesNode, withColourAskedFor } from './terminal/capabilities.js';

const NO_MOUSE = 'On Windows the mouse needs Node 22.17, or 24.2 or later. The keys all work.';

/**
 * The full-screen front end: it opens the screens, and passes what they ask for to the session. A screen's
 * code is loaded when it is first opened, which keeps the first frame quick.
 */
export class TuiFrontEnd {
  private readonly shell: Shell;
  private readonly parts: ScreenParts;
  private board: BoardScreen | undefined;

  private readonly navigation: Navigation = {
    play: (plan) => this.shell.finishFirst(this.play(plan)),
    resume: (id) => {
      const { store, recorder } = this.session;
      if (store.isSaving(id)) return 'That game is still waiting to be saved.';
      if (id === recorder.id) return 'That is the game you are playing.';
      try {
        this.navigation.play(resumedPlan(claimGame(store.folders, store.report, id)));
        return undefined;
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    },
    playDaily: (date) => this.shell.finishFirst(this.playDaily(date)),
    chooseSize: () => this.shell.finishFirst(this.openSizeDialog()),
    offerAnotherBoard: (first) => this.shell.finishFirst(this.offerAnotherBoard(first)),
    showStatistics: () => this.shell.finishFirst(this.openStatistics()),
    review: (replay, movesPlayed = 0) => this.shell.finishFirst(this.openReview(replay, movesPlayed)),
    train: (request) => this.shell.finishFirst(request ? this.openSet(request) : this.openTrainer()),
    take: (offer) => this.shell.finishFirst(this.take(offer)),
    show: (view) => this.shell.push(view),
    back: () => (this.shell.depth > 1 ? this.shell.pop() : this.shell.quit()),
    redraw: () => this.shell.redraw(),
    copy: (text) => this.shell.copy(text),
    finishFirst: (work) => this.shell.finishFirst(work),
  };

  constructor(
    private readonly launch: Launch,
    private readonly session: Session,
  ) {
    const { store } = session;
    const detected = capabilitiesOf(
      launch.theme ? withColourAskedFor(process.env) : process.env,
      process.platform,
    );
    const capabilities = { ...detected, unicode: detected.unicode && !launch.ascii };
    const { preferences } = store;
    const keymaps = keymapsFrom(preferences.keys, store.report);
    const look = new Look(
      capabilities,
      launch.theme ?? preferences.theme,
      launch.motion && preferences.motion !== false,
      launch.tiles ?? preferences.tiles,
    );
    const mouse = {
      isOn: launch.mouse && mouseReachesNode(process.platform, process.versions.node),
      hasClicked: false,
    };
    if (mouse.isOn !== launch.mouse) store.report(NO_MOUSE);
    this.shell = new Shell({
      mouse: mouse.isOn,
      look,
      onQuit: () => session.end(),
      onExit: () => session.quit(),
    });
    this.parts = {
      look,
      store,
      mouse,
      jobs: session.jobs,
      keymaps,
      navigation: this.navigation,
      terminalSize: () => this.shell.size,
    };
    store.onRecovery = this.shell.redraw;
  }

  /** Shows the first screen. */
  open(): void {
    const { intent } = this.launch;
    if (intent.kind === 'plan') {
      this.shell.finishFirst(this.play(intent.plan, intent.notice));
    } else if (intent.kind === 'replay') {
      this.navigation.review(intent.replay);
    } else if (intent.kind === 'train') {
      this.shell.finishFirst(this.openTrainer(intent));
    } else {
      this.shell.finishFirst(this.openNewGame(intent.size, intent.seed));
    }
  }

  private openNewGame(size: Partial<BoardSize>, seed: string | undefined): Promise<void> {
    if (size.height === undefined || size.width === undefined) return this.openSizeDialog(size, seed);
    return this.play(this.session.planFor({ ...briefSize, ...size }, seed));
  }

  private async openSizeDialog(given: Partial<BoardSize> = {}, seed?: string): Promise<void> {
    const { SetupScreen } = await import('./screens/setup/setup-screen.js');
    const { navigation, shell } = this;
    const { store, guard, rules } = this.session;
    const screen = new SetupScreen({
      ...this.parts,
      keys: this.parts.keymaps.dialog,
      given,
      rules,
      unfinished: latestUnfinished(store.folders, store.report),
      notices: store.takeNotices().concat(guard.abandonWarning ?? []),
      canGoBack: shell.depth > 0,
      onStart: (size) => navigation.play(newPlan(settingsWith(size, rules.current), seed)),
    });
    shell.push(screen);
  }

  private async play(plan: Plan, notice?: string): Promise<void> {
    await this.session.begin(plan);
    if (notice) this.session.store.report(notice);
    await this.openBoard();
  }

  private async playDaily(date: CalendarDate = localDate()): Promise<void> {
    const { session, shell } = this;
    const { folders, report } = this.session.store;
    if (session.recorder.isAttemptInPlay && session.plan.daily === date) {
      while (shell.depth > 1) shell.pop();
      return;
    }
    const { dailyPlan } = await import('../session/daily-plan.js');
    const { plan, notice } = dailyPlan({ folders, report, date, rules: session.rules.current });
    await this.play(plan, notice);
  }

  private async openBoard(): Promise<BoardScreen> {
    const { BoardScreen } = await import('./screens/board/board-screen.js');
    const { session, parts, shell } = this;
    const keys = parts.keymaps.board;
    const lastViewport = this.board?.viewport;
    this.board = new BoardScreen({ ...parts, keys, session, terminal: shell.size, lastViewport });
    shell.replaceAll(this.board);
    return this.board;
  }

  private async openReview(replay: Replay, movesPlayed: number): Promise<void> {
    const { ReviewScreen } = await import('./screens/review/review-screen.js');
    const { parts, shell } = this;
    const keys = parts.keymaps.review;
    shell.push(new ReviewScreen({ ...parts, keys, replay, movesPlayed, terminal: shell.size }));
  }

  private async openStatistics(): Promise<void> {
    const { StatisticsScreen } = await import('./screens/statistics/statistics-screen.js');
    const { parts, shell } = this;
    shell.push(
      new StatisticsScreen({ ...parts, keys: parts.keymaps.statistics, folders: parts.store.folders }),
    );
  }

  /** What the command line asks for opens over the menu. */
  private async openTrainer(asked?: TrainOptions): Promise<void> {
    const { MenuScreen } = await import('./screens/trainer/menu-screen.js');
    const { requestFor } = await import('../trainer/sets/request.js');
    this.shell.push(new MenuScreen(this.parts));
    const request = asked && requestFor(asked);
    if (request && (request.kind !== 'due' || request.count !== undefined)) await this.openSet(request);
  }

  private async take(offer: Offer): Promise<void> {
    if (offer.kind === 'win') return this.play(newPlan(settingsFor(offer, this.session.rules.current)));
    if (offer.kind !== 'tutorial') return this.openSet(offer);
    const { TutorialScreen } = await import('./screens/trainer/tutorial-screen.js');
    this.shell.push(
      new TutorialScreen(this.parts, () => this.navigation.play(this.session.planFor(levels.beginner))),
    );
  }

  private async openSet(request: SetRequest): Promise<void> {
    const { SetScreen } = await import('./screens/trainer/set-screen.js');
    SetScreen.open(request, this.parts);
  }

  private async offerAnotherBoard(first: Cell): Promise<void> {
    const { offerScreen } = await import('./screens/offer-screen.js');
    const { session, shell } = this;
    const offer = offerScreen(session.game.settings, session.shortfall, {
      accept: () => this.shell.finishFirst(this.takeOffer(first)),
      size: () => {
        shell.pop();
        this.navigation.chooseSize();
      },
      back: () => shell.pop(),
    });
    shell.discardInput();
    shell.push(offer);
  }

  private async takeOffer(first: Cell): Promise<void> {
    await this.session.takeOffer(first);
    const screen = await this.openBoard();
    await screen.makeMove({ kind: 'reveal', row: first.row, col: first.col });
  }
}
