import { displayBoard } from '../../../game/display.js';
import { type Cell, type CellIndex, indexOf, type Size } from '../../../game/geometry.js';
import { isMark } from '../../../game/grid.js';
import { now } from '../../../process/now.js';
import type { Replay } from '../../../session/launch.js';
import { racePlan, takeoverPlan } from '../../../session/plans.js';
import type { JobRunner } from '../../../session/worker/runner.js';
import { seconds } from '../../../wording/figures.js';
import { describeReviewing, FINDING_PAR } from '../../../wording/progress.js';
import { Assistant, NOTHING_TO_EXPLAIN } from '../../advice/assistant.js';
import { BackgroundWork, type WorkHost } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import { cursorHandlers, listHandlers } from '../../keys/movement.js';
import type { ActionOf, reviewKeys } from '../../keys/tables.js';
import { placeOf, type Widget } from '../../terminal/element.js';
import type { ButtonEvent, Point, WheelEvent } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import { BoardArea, type BoardAreaOptions } from '../../widgets/board-area.js';
import { SMALLEST_BOARD_SCREEN, topRowOf } from '../../widgets/board-layout.js';
import { keyButtons } from '../../widgets/buttons.js';
import type { Annotation } from '../../widgets/grid/cell-face.js';
import type { GridElement } from '../../widgets/grid/grid-element.js';
import type { Paragraph } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import { outcomeBanner } from '../board/ending.js';
import type { Navigation } from '../parts.js';
import { Commentary } from './commentary.js';
import { Ledger } from './ledger.js';
import { Playback, parReplay } from './playback.js';
import { Timeline } from './timeline.js';

const FRAME_MS = 40;
const NOTHING_OPEN = 'Nothing is open yet, so there is nothing to work out.';

type ReviewAction = ActionOf<typeof reviewKeys>;

export interface ReviewScreenOptions extends BoardAreaOptions {
  readonly replay: Replay;
  readonly movesPlayed: number;
  readonly keys: Keymaps['review'];
  readonly jobs: JobRunner;
  readonly navigation: Pick<Navigation, 'play' | 'review' | 'back' | 'redraw'>;
}

/** Shows the board as the player saw it before each move, with the verdict on that move. */
export class ReviewScreen implements View {
  readonly keys: Keymaps['review'];
  readonly minimum = SMALLEST_BOARD_SCREEN;
  private readonly playback: Playback;
  private readonly area: BoardArea;
  private readonly grid: GridElement;
  private readonly timeline: Timeline;
  private readonly assistant: Assistant;
  private readonly reviewing: BackgroundWork;
  private readonly solving: BackgroundWork;
  private readonly ledger: Ledger;
  private showsAllFigures = false;
  /** Speed, waits and waste are left out until the player has shown an interest in figures. */
  private isDetailed: boolean;
  private commentary = new Commentary();
  private notice: string | undefined;
  private isScrubbing = false;

  readonly handlers: Handlers<ReviewAction>;

  constructor(private readonly options: ReviewScreenOptions) {
    const { replay, look, jobs, navigation } = options;
    this.keys = options.keys;
    this.isDetailed = Boolean(options.store.preferences.fullFigures) && !replay.isPar;
    this.playback = new Playback(replay.record, now);
    this.area = new BoardArea(this.playback.game.grid, { row: 0, col: 0 }, options, true);
    this.grid = this.area.grid;
    this.grid.onCell(({ type, cell }) => {
      if (cell && type === 'press') this.grid.viewport.pointAt(cell);
    });
    this.timeline = new Timeline(replay.record.moves.length, look);
    const host: WorkHost = {
      redraw: navigation.redraw,
      notify: (message) => {
        this.notice = message;
      },
    };
    this.assistant = new Assistant(this.playback.game, this.area, jobs, host);
    this.reviewing = new BackgroundWork(host);
    this.solving = new BackgroundWork(host);
    this.ledger = new Ledger(replay.record, jobs, host);
    this.handlers = this.createHandlers();
    this.seek(options.movesPlayed);
    this.followNextMove();
    if (replay.isPar) this.playback.setPlaying(true);
    void this.loadReview();
  }

  close(): void {
    this.reviewing.stop();
    this.solving.stop();
    this.ledger.stop();
    this.assistant.dismiss();
  }

  setVisible(visible: boolean): void {
    if (visible) return;
    this.playback.setPlaying(false);
    this.solving.stop();
  }

  nextTickMs(): number | undefined {
    return this.playback.isPlaying ? FRAME_MS : undefined;
  }

  tick(): void {
    this.travel(() => this.playback.catchUp());
  }

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'press') this.isScrubbing = this.timeline.contains(event);
    if (event.type === 'release') this.isScrubbing = false;
    if (this.isScrubbing && event.type !== 'wheel') this.seek(this.timeline.moveAt(event));
    else this.grid.feedMouse(event);
  }

  followsPointer(): boolean {
    return this.grid.viewport.followsPointer;
  }

  onHover(point: Point): boolean {
    return this.grid.hover(point);
  }

  footer(): Footer {
    const { walkthrough } = this.assistant;
    if (walkthrough) return { ...walkthrough.footer(), back: 'close', help: 'help', quit: 'quit' };
    const leaving = { back: 'back', help: 'help', quit: 'quit' };
    const play = this.playback.isPlaying ? 'pause' : 'play';
    if (this.showsAllFigures)
      return {
        figures: 'moves',
        fewest: 'fewest clicks',
        race: 'race',
        ...leaving,
      };
    if (this.options.replay.isPar) return { play, 'next-move': 'step', faster: 'faster', ...leaving };
    return { play, 'next-move': 'step', 'next-mistake': 'mistake', ...leaving };
  }

  widgets(size: Size): Widget[] {
    const { look, replay } = this.options;
    const { movesPlayed, speed, timeMs, nextMove } = this.playback;
    const place = nextMove ? `Move ${movesPlayed + 1}/${replay.record.moves.length}` : 'End';
    const cycleSpeed = (): void => this.playback.cycleSpeed();
    const corner = [
      {
        text: ` ${look.glyphs.arrows.left} `,
        style: look.theme.key,
        onClick: this.handlers['previous-move'],
      },
      { text: place },
      {
        text: ` ${look.glyphs.arrows.right} `,
        style: look.theme.key,
        onClick: this.handlers['next-move'],
      },
      { text: replay.isPar ? ' ' : ` ${seconds(timeMs).padStart(8)}  ` },
      { text: `${speed}x`, style: look.theme.key, onClick: cycleSpeed },
    ];
    return [
      titleBar('Review', replay.title, corner, look),
      ...this.area.widgets(size, {
        grid: {
          cells: (window) => displayBoard(this.playback.game, window),
          annotationAt: (index) => this.annotationAt(index),
          showCursor: true,
        },
        paintStatus: (canvas, { hasPanel }) => {
          if (hasPanel && !replay.isPar) this.timeline.paintLegend(canvas);
        },
        paragraphs: this.paragraphs(),
      }),
      this.timelineAcross(size),
    ];
  }

  private timelineAcross({ width }: Size): Widget {
    const row = { x: 0, y: topRowOf(this.area.layout), width, height: 1 };
    return {
      place: placeOf(row),
      paint: (canvas) => this.timeline.paint(canvas, row, this.playback.movesPlayed),
    };
  }

  private createHandlers(): Handlers<ReviewAction> {
    const { playback, assistant, grid } = this;
    const { navigation, replay } = this.options;
    const { record, settings } = replay;
    const stepBy = (moves: number): void => this.seek(playback.movesPlayed + moves);
    return {
      ...cursorHandlers(grid.viewport),
      ...listHandlers(stepBy, () => Math.ceil(record.moves.length / 10)),
      'next-move': () => stepBy(1),
      'previous-move': () => stepBy(-1),
      play: () => this.travel(() => playback.setPlaying(!playback.isPlaying)),
      faster: () => playback.changeSpeed(1),
      slower: () => playback.changeSpeed(-1),
      'next-mistake': () => this.goTo(this.commentary.mistakes, 1, 'mistakes'),
      'previous-mistake': () => this.goTo(this.commentary.mistakes, -1, 'mistakes'),
      'next-wait': () => {
        this.showDetail();
        this.goTo(this.commentary.waits, 1, 'long waits');
      },
      'next-waste': () => {
        this.showDetail();
        const wasted = this.ledger.wasted.map((moveIndex) => ({ moveIndex }));
        this.goTo(wasted, 1, 'wasted clicks');
      },
      figures: () => this.toggleFigures(),
      fewest: () => void this.watchFewest(),
      hint: () => (assistant.isExplaining ? assistant.stepBy(1) : this.explainMove()),
      answer: () => {
        if (!assistant.isExplaining) this.explainMove();
        assistant.stepBy(Infinity);
      },
      'step-back': () => assistant.stepBy(-1),
      why: () => this.explainCell(grid.viewport.cursor),
      odds: () => this.assist(() => assistant.toggleOdds()),
      'take-over': () =>
        this.onLivePosition(() => navigation.play(takeoverPlan(record, playback.movesPlayed, settings))),
      race: () => navigation.play(racePlan(record, settings)),
      back: () => {
        if (assistant.isActive) assistant.dismiss();
        else if (this.solving.status) this.solving.stop();
        else if (this.showsAllFigures) this.toggleFigures();
        else if (this.reviewing.status) this.reviewing.stop();
        else navigation.back();
      },
    };
  }

  private annotationAt(index: CellIndex): Annotation | undefined {
    const { assistant, playback } = this;
    if (assistant.isActive || playback.isPlaying) return assistant.annotationAt(index);
    const mark = this.commentary.markAt(playback.movesPlayed);
    return mark && indexOf(playback.game.grid, mark.cell) === index ? mark.role : undefined;
  }

  private paragraphs(): Paragraph[] {
    const { look } = this.options;
    const { nextMove, movesPlayed } = this.playback;
    const assistance = this.assistant.paragraphs(look);
    if (this.assistant.walkthrough) return assistance;
    const news = this.notice ?? this.solving.status;
    if (this.showsAllFigures) return news ? [news] : this.ledger.summary();
    const note = this.isDetailed ? this.ledger.noteOn(movesPlayed) : undefined;
    const comment = nextMove
      ? this.commentary.describeMove(movesPlayed, nextMove, note, look)
      : this.describeEnd();
    if (!news && assistance.length > 0) return [comment[0], ...assistance];
    const status = news ?? this.reviewing.status;
    // A longer comment takes the place of the list of waits.
    const summary = this.commentary.summary
      .slice(0, comment.length > 1 || !this.isDetailed ? 1 : 2)
      .map((text) => [{ text, style: look.theme.muted }]);
    const told = [...comment, ...(status ? [status] : summary)];
    const figures = this.ledger.runningFigures(this.playback);
    if (this.options.replay.isPar)
      return [{ figures: figures.slice(0, 2).map(([first]) => [first]) }, ...told];
    return this.isDetailed ? [{ together: [{ figures }, this.offers()] }, ...told] : [...told, this.offers()];
  }

  private offers(): Paragraph {
    const handlers: View['handlers'] = this.handlers;
    const moves = this.isDetailed
      ? { 'next-waste': this.ledger.wasted.length > 0 ? 'wasted' : undefined, figures: 'pace' }
      : { hint: 'explain', 'take-over': 'take over', figures: 'all figures' };
    const words = this.options.replay.record.moves.length > 0 ? moves : { fewest: 'fewest clicks' };
    return { lines: keyButtons(words, this.keys, this.options.look, (action) => handlers[action]?.()) };
  }

  private showDetail(): void {
    this.isDetailed = !this.options.replay.isPar;
    this.markTimeline();
  }

  private markTimeline(): void {
    const { commentary, ledger, isDetailed } = this;
    this.timeline.mark(
      commentary,
      isDetailed ? { waits: commentary.waits, wasted: ledger.wasted } : undefined,
    );
  }

  private toggleFigures(): void {
    this.showDetail();
    this.showsAllFigures = !this.showsAllFigures && !this.options.replay.isPar;
    this.notice = undefined;
    if (!this.showsAllFigures) return;
    this.playback.setPlaying(false);
    this.assistant.dismiss();
    void this.ledger.sumUp();
  }

  private async watchFewest(): Promise<void> {
    const { replay, jobs, navigation } = this.options;
    const { layout } = replay.record;
    if (replay.isPar) return;
    const fewest = await this.solving.run(
      () => FINDING_PAR,
      (options) => jobs.run('fewest', layout, options),
    );
    if (fewest) navigation.review(parReplay(layout, fewest));
  }

  private describeEnd(): Paragraph[] {
    const { game, movesPlayed, record } = this.playback;
    if (movesPlayed === 0)
      return [`There are no moves to review. ${this.keys.prompt('take-over', 'to play this board')}`];
    if (!game.isOver) return ['The game stops here, unfinished.'];
    const banner = outcomeBanner(game.status === 'won', this.options.look);
    return game.status === 'won' ? [banner] : [banner, this.commentary.describeFatalMove(record)];
  }

  private async loadReview(): Promise<void> {
    const { replay, jobs, navigation } = this.options;
    const commentary = await this.reviewing.run(
      (done) => describeReviewing(done, replay.record.moves.length),
      async (options) => {
        await this.ledger.countClicks(options);
        this.markTimeline();
        navigation.redraw();
        return replay.isPar ? undefined : Commentary.on(replay, jobs, options);
      },
    );
    if (!commentary) return;
    this.commentary = commentary;
    this.markTimeline();
  }

  /** A record does not say whether its first cell was promised to be safe, so no odds are given for that. */
  private assist(show: () => void): void {
    this.onLivePosition(() => {
      if (this.playback.game.status === 'ready') this.notice = NOTHING_OPEN;
      else show();
    });
  }

  private explainMove(): void {
    this.assist(() => {
      const { nextMove, movesPlayed, game } = this.playback;
      const cells = nextMove ? this.commentary.cellsToExplain(movesPlayed, nextMove, game) : [];
      if (cells.length > 0) this.assistant.why(cells);
      else this.assistant.hint();
    });
  }

  private explainCell(cell: Cell): void {
    this.assist(() => {
      if (isMark(this.playback.game.grid.viewOf(cell))) this.assistant.why([cell]);
      else this.notice = NOTHING_TO_EXPLAIN;
    });
  }

  private seek(movesPlayed: number): void {
    this.travel(() => this.playback.seek(movesPlayed));
  }

  /** Runs something that may change the position, and brings the rest of the screen up to date. */
  private travel(change: () => void): void {
    const { playback } = this;
    const before = playback.movesPlayed;
    change();
    this.notice = undefined;
    this.showsAllFigures = false;
    if (playback.movesPlayed === before) return;
    this.assistant.boardChanged(true);
    this.followNextMove();
  }

  private followNextMove(): void {
    const move = this.playback.nextMove ?? this.playback.record.moves.at(-1);
    if (move && move.kind !== 'idle') this.grid.viewport.moveTo(move);
  }

  /** Goes to the next or previous of these moves, wrapping round at the ends of the game. */
  private goTo(moves: readonly { readonly moveIndex: number }[], direction: 1 | -1, name: string): void {
    const inOrder = moves.map(({ moveIndex }) => moveIndex).sort((a, b) => (a - b) * direction);
    const target =
      inOrder.find((index) => (index - this.playback.movesPlayed) * direction > 0) ?? inOrder.at(0);
    if (target !== undefined) this.seek(target);
    else if (this.commentary.reviewed.length > 0) this.notice = `There are no ${name} in this game.`;
  }

  /** A finished board has no next move, so there it steps back one move before it acts. */
  private onLivePosition(act: () => void): void {
    this.seek(this.playback.movesPlayed - (this.playback.game.isOver ? 1 : 0));
    act();
  }
}
