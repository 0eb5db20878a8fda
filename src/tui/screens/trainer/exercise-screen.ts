import type { Game } from '../../../game/game.js';
import type { Cell, Size } from '../../../game/geometry.js';
import type { CellAction } from '../../../game/moves.js';
import type { Assistant } from '../../advice/assistant.js';
import type { Keymaps } from '../../keys/keymaps.js';
import { exerciseMeanings } from '../../keys/tables.js';
import { type BoardHost, PlayableBoard } from '../../play/playable-board.js';
import { titleCorner } from '../../play/title-corner.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import type { ButtonEvent, Point, WheelEvent } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import { progressBar } from '../../widgets/bars.js';
import { SMALLEST_BOARD_SCREEN } from '../../widgets/board-layout.js';
import type { Banner, Paragraph } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { ScreenParts } from '../parts.js';

export type ExerciseHandlers = Handlers<'hint' | 'answer' | 'new' | 'dismiss'>;

/** The text around the board at one moment. */
export interface Caption {
  readonly title: string;
  readonly detail: string;
  /** The share runs from 0 to 1, and the text puts it in a few words. */
  readonly progress?: { readonly share?: number; readonly text: string };
  /** How the last move went. */
  readonly verdict?: Banner;
  readonly paragraphs: readonly Paragraph[];
}

/** A board to learn on: the tutorial, a worked example, a drill or a puzzle. */
export abstract class ExerciseScreen implements View {
  readonly keys: Keymaps['board'];
  readonly boardKeys: Keymaps['board'];
  readonly minimum = SMALLEST_BOARD_SCREEN;
  readonly handlers: Handlers<string>;
  readonly board: PlayableBoard;
  protected readonly assistant: Assistant;
  /** It takes the place of the caption's paragraphs until the next key. */
  private notice: string | undefined;

  constructor(
    protected readonly game: Game,
    cursor: Cell,
    protected readonly options: ScreenParts,
  ) {
    const host: BoardHost = {
      redraw: options.navigation.redraw,
      notify: (message) => {
        this.notice = message;
      },
      nudge: (message) => this.nudge(message),
      takesMoves: () => this.takesMoves(),
      move: (click) => {
        this.notice = undefined;
        if (click.kind !== 'idle') this.move(click);
        this.board.showMove();
      },
      goOn: () => this.goOn(),
    };
    this.keys = options.keymaps.board.narrowedTo(exerciseMeanings);
    this.boardKeys = this.keys;
    this.board = new PlayableBoard(game, cursor, host, { ...options, terminal: options.terminalSize() });
    this.assistant = this.board.assistant;
    this.handlers = { ...this.board.handlers, ...this.ownHandlers() };
  }

  abstract footer(): Footer;
  protected abstract ownHandlers(): ExerciseHandlers;
  protected abstract caption(): Caption;
  protected abstract takesMoves(): boolean;
  protected abstract goOn(): void;
  protected move(_action: CellAction): void {}

  /** It passes over the first stage, which says only where to look and is no answer to "why". */
  protected explain(cell: Cell): void {
    this.assistant.why([cell]);
    this.assistant.stepBy(1);
  }

  protected nudge(message: string): void {
    this.notice = message;
  }

  beforeAction(): void {
    this.notice = undefined;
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

  setVisible(_visible: boolean): void {
    this.board.mouse.letGo();
  }

  close(): void {
    this.assistant.dismiss();
  }

  widgets(size: Size): Widget[] {
    const { board, options } = this;
    const caption = this.caption();
    const corner = titleCorner(board, size, { ...options, keys: this.keys });
    return [
      titleBar(caption.title, caption.detail, corner, options.look),
      ...board.area.widgets(size, {
        grid: board.content,
        paintStatus: (canvas) => this.paintStatus(canvas, caption),
        paragraphs: this.notice ? [this.notice] : caption.paragraphs,
      }),
    ];
  }

  /** The verdict goes with the status, since an explanation may need all of the paragraphs' room. */
  private paintStatus(canvas: Canvas, { progress, verdict }: Caption): void {
    const { look } = this.options;
    const { theme } = look;
    canvas.write(0, 0, [
      { text: 'Mines ', style: theme.muted },
      { text: String(this.game.minesLeft), style: theme.bad },
    ]);
    const isOneRow = canvas.height === 1;
    if (progress && !(isOneRow && verdict))
      canvas.writeRight(0, [{ text: progress.text, style: theme.muted }]);
    if (progress?.share !== undefined) canvas.write(0, 1, progressBar(progress.share, canvas.width, look));
    if (!verdict) return;
    const text = ` ${verdict.banner} `;
    if (isOneRow) canvas.writeRight(0, [{ text, style: verdict.style }]);
    else canvas.write(0, 3, [{ text: text.padEnd(canvas.width), style: verdict.style }]);
  }
}
