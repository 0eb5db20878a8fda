import type { Game } from '../../../game/game.js';
import type { Size } from '../../../game/geometry.js';
import { cellAt } from '../../../game/geometry.js';
import { isMark } from '../../../game/grid.js';
import type { Button } from '../../../game/mouse.js';
import type { Action } from '../../../game/moves.js';
import { mayRedraw } from '../../../game/rules.js';
import { firstMoveAdvice, wrongStart } from '../../../session/advice.js';
import { retryPlan } from '../../../session/plans.js';
import type { Session } from '../../../session/session.js';
import type { Restart } from '../../../session/slip-guard.js';
import type { Help } from '../../../wording/advice.js';
import { gameName } from '../../../wording/names.js';
import { describeDealing } from '../../../wording/progress.js';
import { type Assistant, NOTHING_TO_EXPLAIN } from '../../advice/assistant.js';
import { ProvedCells } from '../../advice/proved-cells.js';
import { BackgroundWork } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { MouseMode } from '../../play/board-mouse.js';
import { type BoardHost, PlayableBoard } from '../../play/playable-board.js';
import { titleCorner } from '../../play/title-corner.js';
import type { Widget } from '../../terminal/element.js';
import type { ButtonEvent, Point, WheelEvent } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import type { BoardAreaOptions } from '../../widgets/board-area.js';
import { SMALLEST_BOARD_SCREEN } from '../../widgets/board-layout.js';
import { HIDDEN } from '../../widgets/grid/grid-element.js';
import type { Viewport } from '../../widgets/grid/viewport.js';
import type { Paragraph } from '../../widgets/paragraphs.js';
import { NextLine } from '../next-line.js';
import type { Navigation } from '../parts.js';
import { type BoardAction, boardFooter, boardTitle } from './board-chrome.js';
import { Ending } from './ending.js';
import { GivenBoard } from './given-board.js';
import { paintScoreboard, raceParagraphs } from './scoreboard.js';

/** A timer can fire a little early, and would then save the second before the one that is shown. */
const TIMER_SLACK_MS = 3;
/** This shows only on a very large board. It is vague, since naming the work could give the move's safety away. */
const MAKING_MOVE = 'Working...';

export interface BoardScreenOptions extends BoardAreaOptions {
  readonly session: Session;
  readonly mouse: MouseMode;
  readonly keys: Keymaps['board'];
  readonly navigation: Omit<Navigation, 'resume' | 'back'>;
  /** The cursor and scrolling carry over from the previous game's viewport. */
  readonly lastViewport: Viewport | undefined;
}

/** The game in play. Keys and clicks become actions for `Game`; everything else here is presentation. */
export class BoardScreen implements View {
  readonly keys: Keymaps['board'];
  readonly boardKeys: Keymaps['board'];
  readonly minimum = SMALLEST_BOARD_SCREEN;
  /** The notice stays until the next move. */
  private notice: string | undefined;
  private nudge: string | undefined;
  private readonly game: Game;
  readonly board: PlayableBoard;
  private readonly assistant: Assistant;
  private readonly session: Session;
  /** Work that input has to wait for. */
  private readonly waiting: BackgroundWork;
  private readonly proved: ProvedCells;
  private readonly given: GivenBoard;
  private readonly next: NextLine;
  private ending: Ending | undefined;
  private paused: boolean;
  private openCount: number;

  readonly handlers: Handlers<BoardAction>;

  constructor(private readonly options: BoardScreenOptions) {
    const { session, navigation } = options;
    const { game, plan, jobs } = session;
    const lastMove = game.moves.findLast((move) => move.kind !== 'idle');
    this.game = game;
    this.proved = new ProvedCells(game.grid);
    const host: BoardHost = {
      redraw: navigation.redraw,
      notify: (message) => {
        this.notice = message;
      },
      nudge: (message) => {
        this.nudge = message;
      },
      takesMoves: () => !this.paused && !game.isOver,
      move: (click) => this.send(click),
      goOn: (button) => this.goOn(button),
      annotationAt: (index, view) => this.ending?.annotationAt(cellAt(game.grid, index), view),
    };
    this.board = new PlayableBoard(game, lastMove ?? plan.start ?? { row: 0, col: 0 }, host, {
      ...options,
      jobs,
      proved: this.proved,
      markedStart: plan.daily || plan.isStartGiven ? plan.start : undefined,
    });
    if (!lastMove && !plan.start && options.lastViewport) this.viewport.goOnFrom(options.lastViewport);
    this.assistant = this.board.assistant;
    this.waiting = new BackgroundWork(host);
    this.given = new GivenBoard(session, host);
    this.next = new NextLine({ ...options, jobs });
    this.keys = options.keys;
    this.boardKeys = options.keys;
    this.session = session;
    this.paused = plan.resumed !== undefined;
    this.openCount = game.grid.openCount;
    this.handlers = this.createHandlers();
    game.setPaused(true);
    this.gameChanged();
  }

  get viewport(): Viewport {
    return this.board.grid.viewport;
  }

  isBusy(): boolean {
    return this.waiting.status !== undefined;
  }

  close(): void {
    this.dismiss();
  }

  setVisible(visible: boolean): void {
    this.board.mouse.letGo();
    this.session.holdClock(this.paused || !visible);
    if (!visible || !this.ending) return;
    this.ending.findPar();
    this.next.outdate();
    void this.next.read();
  }

  nextTickMs(): number | undefined {
    return this.game.clockIsRunning ? 1000 - (this.game.timeMs % 1000) + TIMER_SLACK_MS : undefined;
  }

  tick(): void {
    this.session.tick();
  }

  awaitsSecondPress(action: string): boolean {
    return this.session.guard.hasWarnedOf(action);
  }

  beforeAction(action: string): void {
    this.nudge = undefined;
    if (this.session.guard.noteRequest(action)) this.notice = undefined;
  }

  onMouse(event: ButtonEvent | WheelEvent): void {
    this.board.grid.feedMouse(event);
  }

  followsPointer(): boolean {
    return this.board.followsPointer;
  }

  onHover(point: Point): boolean {
    return this.board.grid.hover(point);
  }

  footer(): Footer {
    return boardFooter(this.game, {
      paused: this.paused,
      walkthrough: this.assistant.walkthrough,
      ending: this.ending,
      hasProved: !this.proved.isEmpty,
      showsOdds: this.assistant.odds.isOn,
      isDaily: this.session.plan.daily !== undefined,
    });
  }

  widgets(size: Size): Widget[] {
    const { look } = this.options;
    const { game, store, recorder, plan, bests } = this.session;
    const labels = [
      ...this.given.labels,
      ...(recorder.ranked ? [] : ['practice']),
      ...(store.isBehind ? ['not saved'] : []),
    ];
    const scoreboard = {
      game,
      bestMs: bests.timeFor(game.settings),
      isPressing: this.board.mouse.isPressing,
      onFaceClick: () => this.newGame(),
    };
    return [
      boardTitle(plan, labels, titleCorner(this.board, size, this.options), look),
      ...this.board.area.widgets(size, {
        grid: this.paused ? HIDDEN : this.board.content,
        paintStatus: (canvas) => paintScoreboard(canvas, scoreboard, look),
        paragraphs: this.paragraphs(),
      }),
    ];
  }

  /** The store's notices are taken only once shown, or a move typed ahead could clear one unseen. */
  afterFrame(): void {
    const { store, bests, game } = this.session;
    const { redraw } = this.options.navigation;
    this.notice = store.takeNotices().join(' ') || this.notice;
    void this.given.findGrade();
    // A failure only leaves the figure out.
    if (bests.needsReading(game.settings)) setImmediate(() => bests.read(game.settings).then(redraw, redraw));
  }

  private createHandlers(): Handlers<BoardAction> {
    const { assistant } = this;
    return {
      ...this.board.handlers,
      hint: () =>
        assistant.isExplaining ? assistant.stepBy(1) : this.assist('hint', () => assistant.hint()),
      answer: () => {
        if (!assistant.isExplaining) this.assist('answer', () => assistant.hint());
        assistant.stepBy(Infinity);
      },
      'play-proved': () => this.whilePlaying(() => this.options.navigation.finishFirst(this.playProved())),
      why: () => (this.game.status === 'lost' ? this.afterRemark(() => this.explainLoss()) : this.why()),
      lesson: () => this.afterRemark(() => this.openLesson()),
      odds: () => this.assist('odds', () => assistant.toggleOdds()),
      undo: () => this.undo(),
      dismiss: () => this.dismiss(),
      pause: () => this.setPaused(!this.paused && !this.game.isOver),
      new: () => this.newGame(),
      retry: () => this.retry(),
      size: () => this.options.navigation.chooseSize(),
      figures: () => {
        this.notice = this.ending ? undefined : 'The figures come when the game is over.';
        this.ending?.toggleFigures();
      },
      'next-step': () => {
        this.notice = this.ending ? undefined : 'The next step is offered when the game is over.';
        if (this.ending) this.next.take();
      },
      review: () => this.review(),
      copy: () => this.options.navigation.finishFirst(this.copy()),
      train: () => this.options.navigation.finishFirst(this.retryMoment()),
      statistics: () => this.options.navigation.showStatistics(),
    };
  }

  private paragraphs(): Paragraph[] {
    const news = this.session.store.notices.join(' ') || (this.notice ?? this.nudge);
    if (this.ending) {
      const message = this.waiting.status ?? news;
      return message ? [this.ending.banner, message] : this.ending.paragraphs(this.board.area.layout);
    }
    if (this.paused)
      return [
        { banner: 'Paused', style: this.options.look.theme.field },
        news ?? this.keys.prompt(this.keys.hasKeyFor('pause') ? 'pause' : 'open', 'to go on'),
      ];
    if (this.waiting.status) return [this.waiting.status];
    const advice = this.assistant.paragraphs(this.options.look);
    if (news) return [news, ...this.given.paragraphs.filter((text) => text !== news)];
    return advice.length > 0
      ? advice
      : [...this.given.paragraphs, ...raceParagraphs(this.session, this.options.look)];
  }

  private send(action: Action): void {
    const isStrayClick = this.game.status === 'ready' && (action.kind === 'idle' || action.kind === 'chord');
    if (this.paused || isStrayClick || (this.game.isOver && action.kind !== 'undo')) return;
    this.nudge = undefined;
    this.notice = wrongStart(this.session, action);
    if (!this.notice) this.options.navigation.finishFirst(this.makeMove(action));
  }

  async makeMove(action: Action): Promise<void> {
    const { session } = this;
    if (action.kind === 'undo') this.proved.clear();
    if (session.needsDeal(action)) {
      const outcome = await this.waiting.run(describeDealing, (options) => session.act(action, options));
      if (outcome === 'no-board') this.options.navigation.offerAnotherBoard(action);
    } else if (mayRedraw(this.game.settings)) {
      await this.waiting.run(
        () => MAKING_MOVE,
        (options) => session.act(action, options),
      );
    } else {
      await session.act(action);
    }
    this.board.showMove();
    this.gameChanged();
  }

  private async playProved(): Promise<void> {
    this.notice = this.proved.isEmpty ? 'This key plays all that a hint has proved.' : undefined;
    for (const move of this.proved.moves()) await this.makeMove(move);
  }

  private gameChanged(): void {
    const { game } = this;
    this.assistant.boardChanged(
      game.grid.openCount !== this.openCount || game.isOver || this.ending !== undefined,
    );
    this.openCount = game.grid.openCount;
    if (game.isOver) this.board.mouse.letGo();
    this.ending?.stop();
    const { look, keys, navigation } = this.options;
    const handlers: View['handlers'] = this.handlers;
    const act = (action: string): void => handlers[action]?.();
    const host = { assistant: this.assistant, look, keys, redraw: navigation.redraw, act, next: this.next };
    this.ending = game.isOver ? new Ending(this.session, host) : undefined;
  }

  private whilePlaying(act: () => void): void {
    if (!this.paused && !this.game.isOver) act();
  }

  private assist(help: Help, show: () => void): void {
    if (this.game.isOver) {
      this.notice = `The game is over. ${this.keys.prompt('review', 'to review it, with hints and odds for every move')}`;
    }
    this.whilePlaying(() => {
      const advice = firstMoveAdvice(this.session);
      this.notice = advice?.text;
      if (advice) this.viewport.moveTo(advice.cell);
      else if (this.mayHave(help)) show();
    });
  }

  private why(): void {
    const { game } = this;
    const { cursor } = this.board;
    if (game.isOver || isMark(game.grid.viewOf(cursor)))
      this.assist('why', () => this.assistant.why([cursor]));
    else this.notice = NOTHING_TO_EXPLAIN;
  }

  /** Waits for the remark on a finished game, since a key that acts on it may be pressed before it is ready. */
  private afterRemark(act: () => void): void {
    const isMade = this.waiting.run(
      () => 'Working it out...',
      async () => {
        await this.ending?.remarked;
        return true;
      },
    );
    this.options.navigation.finishFirst(isMade.then((made) => made && act()));
  }

  private explainLoss(): void {
    this.notice = undefined;
    if (!this.ending?.explain()) this.why();
  }

  private openLesson(): void {
    const lesson = this.ending?.lesson;
    if (lesson) this.options.navigation.train({ kind: 'lesson', lesson });
    else this.notice = 'After a loss, this key opens the lesson that would have helped.';
  }

  private undo(): void {
    if (this.paused) return;
    if (!this.game.canUndo) this.notice = 'There is nothing to undo.';
    else if (this.mayHave('undo')) this.send({ kind: 'undo' });
  }

  private mayHave(help: Help): boolean {
    return this.passes(this.session.guard.askForHelp(help), help);
  }

  private mayRestart(restart: Restart): boolean {
    return this.passes(this.session.guard.askToRestart(restart), restart);
  }

  private passes(warning: string | undefined, action: BoardAction): boolean {
    this.notice =
      warning && `${warning} ${this.keys.prompt(action, 'again to go ahead') || 'Do it again to go ahead.'}`;
    return !warning;
  }

  private retry(): void {
    if (this.mayRestart('retry')) this.options.navigation.play(retryPlan(this.session.plan, this.game));
  }

  private async retryMoment(): Promise<void> {
    const { status, record } = this.game;
    this.notice =
      status === 'lost' ? undefined : 'If a blunder or needless guess loses, this key tries it again.';
    if (status !== 'lost' || !record) return;
    const found = await this.waiting.run(
      () => 'Going back to that move...',
      async (options) => ({ drill: await this.session.jobs.run('fatalDrill', { record }, options) }),
    );
    if (found?.drill) this.options.navigation.train({ kind: 'retry', drill: found.drill });
    else if (found) this.notice = 'There was no safe move to find there.';
  }

  private async copy(): Promise<void> {
    const toCopy = await this.ending?.nextTextToCopy();
    if (toCopy?.text) this.options.navigation.copy(toCopy.text);
    this.notice = toCopy?.notice ?? "The board's ID can be copied once the game is over.";
  }

  private dismiss(): void {
    this.notice = undefined;
    this.board.mouse.letGo();
    this.waiting.stop();
    this.given.stop();
    this.assistant.dismiss();
    this.ending?.stop();
  }

  private setPaused(paused: boolean): void {
    this.paused = paused;
    this.setVisible(true);
  }

  private goOn(button: Button | undefined): void {
    const { walkthrough } = this.assistant;
    if (!this.ending) this.setPaused(false);
    // Lessons teach this key as the next step, and a new game would take the explanation away.
    else if (!button && walkthrough && !walkthrough.isAtEnd) walkthrough.stepBy(1);
    else if (button !== 'left' && button !== 'right' && this.ending.givesWay()) this.newGame();
  }

  private newGame(): void {
    if (!this.mayRestart('new')) return;
    const { navigation } = this.options;
    const next = this.session.anotherPlan();
    if (next) navigation.play(next);
    else navigation.chooseSize();
  }

  private review(): void {
    const { game } = this;
    const { navigation } = this.options;
    const { record } = game;
    if (!record || game.status === 'ready') {
      this.notice = 'There is nothing to review yet.';
    } else if (this.mayHave('review')) {
      const replay = { title: gameName(this.session.plan), record, settings: game.settings };
      navigation.review(replay, game.status === 'lost' ? record.moves.length - 1 : 0);
    }
  }
}
