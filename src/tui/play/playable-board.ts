import { cellsToSettle, displayBoard, isNumber, nextMark, pick } from '../../game/display.js';
import type { Game } from '../../game/game.js';
import { type Cell, cellAt, indexOf, type Size } from '../../game/geometry.js';
import type { Button } from '../../game/mouse.js';
import type { Click } from '../../game/moves.js';
import type { JobRunner } from '../../session/worker/runner.js';
import { whyNothingOpens } from '../../wording/idle-moves.js';
import { Assistant } from '../advice/assistant.js';
import type { ProvedCells } from '../advice/proved-cells.js';
import type { WorkHost } from '../background-work.js';
import { type CursorAction, cursorHandlers } from '../keys/movement.js';
import type { Handlers } from '../view.js';
import { BoardArea, type BoardAreaOptions } from '../widgets/board-area.js';
import type { CellEvent, GridContent, GridElement } from '../widgets/grid/grid-element.js';
import { BoardMouse, type MouseMode } from './board-mouse.js';
import { Motion } from './motion.js';
import { NumberTour } from './number-tour.js';

type PlayAction =
  | CursorAction
  | 'next-number'
  | 'previous-number'
  | 'open'
  | 'flag'
  | 'flag-switch'
  | 'step-back'
  | 'larger-tiles'
  | 'smaller-tiles';

export interface PlayableBoardOptions extends BoardAreaOptions {
  readonly jobs: JobRunner;
  readonly mouse: MouseMode;
  /** This cell is marked as safe until the first cell is opened. */
  readonly markedStart?: Cell;
  readonly proved?: ProvedCells;
}

/** The screen that the board is on, which decides what a move does. */
export interface BoardHost extends WorkHost {
  takesMoves(): boolean;
  move(click: Click): void;
  /** Says something until the next key or move. */
  nudge(message: string): void;
  /** Called for a click on a board that takes no moves, or with no `button` for the open key. */
  goOn(button?: Button): void;
  annotationAt?: GridContent['annotationAt'];
}

/** A game on screen, turning keys and clicks into moves. Games, drills and the tutorial are all played on it. */
export class PlayableBoard {
  readonly area: BoardArea;
  readonly grid: GridElement;
  readonly mouse: BoardMouse;
  readonly assistant: Assistant;
  readonly handlers: Handlers<PlayAction>;
  motion: Motion | undefined;
  /** Only a click that began on an idle board calls `goOn`, or the click that ended a game would start the next. */
  private wasPressedWhileIdle = false;
  private openCount: number;

  constructor(
    private readonly game: Game,
    cursor: Cell,
    private readonly host: BoardHost,
    private readonly options: PlayableBoardOptions,
  ) {
    const { store } = options;
    this.openCount = game.grid.openCount;
    this.area = new BoardArea(game.grid, cursor, options);
    this.grid = this.area.grid;
    this.grid.onCell((event) => this.onCell(event));
    this.mouse = new BoardMouse(game.grid, store);
    this.assistant = new Assistant(game, this.area, options.jobs, host, options.proved);
    const tour = new NumberTour(game.grid);
    const travel = (way: 'next' | 'previous') => (): void => {
      const cell = host.takesMoves() && tour[way](this.cursor);
      if (cell) this.grid.viewport.moveTo(cell);
    };
    this.handlers = {
      ...cursorHandlers(this.grid.viewport),
      'next-number': travel('next'),
      'previous-number': travel('previous'),
      open: () => (host.takesMoves() ? this.open() : host.goOn()),
      flag: () => {
        if (host.takesMoves()) host.move(nextMark(game.grid, this.cursor, store.preferences.questionMarks));
      },
      'flag-switch': () => store.choose({ clickToFlag: !store.preferences.clickToFlag }),
      'step-back': () => this.assistant.stepBy(-1),
      'larger-tiles': () => this.area.resizeTiles(1),
      'smaller-tiles': () => this.area.resizeTiles(-1),
    };
  }

  get cursor(): Cell {
    return this.grid.viewport.cursor;
  }

  get size(): Size {
    return this.game.grid;
  }

  get takesMoves(): boolean {
    return this.host.takesMoves();
  }

  get followsPointer(): boolean {
    return this.grid.viewport.followsPointer && this.host.takesMoves();
  }

  get content(): GridContent {
    const { game, mouse, motion } = this;
    const pressed = mouse.pressedCells.map((cell) => indexOf(game.grid, cell));
    const { markedStart, store } = this.options;
    const fades = store.preferences.fadeNumbers && !game.isOver;
    const start = markedStart && game.status === 'ready' ? indexOf(game.grid, markedStart) : undefined;
    return {
      // A proof is about what could be seen, and the mines that a loss shows would give it away.
      cells: (window) =>
        game.status === 'lost' && this.assistant.walkthrough
          ? game.grid.displayGrid(window)
          : displayBoard(game, window),
      annotationAt: (index, view) => {
        if (view === 'flag' && game.status === 'won') return 'safe';
        if (pressed.includes(index)) return 'pressed';
        if (index === start) return 'safe';
        const isFaded = fades && isNumber(view) && cellsToSettle(game.grid, cellAt(game.grid, index)) === 0;
        return (
          this.assistant.annotationAt(index) ??
          this.host.annotationAt?.(index, view) ??
          (isFaded ? 'faded' : undefined)
        );
      },
      tintAt: motion && ((index) => motion.colourAt(index, this.options.look.theme.waves[motion.wave])),
      // On a board that takes no moves, the cursor is only of use for scrolling.
      showCursor:
        !mouse.isPressing &&
        !this.assistant.walkthrough?.hidesCursor &&
        (this.host.takesMoves() || this.area.layout.scrolls),
    };
  }

  /** Call it after each move, for the motion that goes with it. */
  showMove(): void {
    const { game, cursor, openCount, grid } = this;
    this.openCount = game.grid.openCount;
    if (this.options.look.hasMotion)
      this.motion = Motion.after(game, cursor, openCount, grid.viewport.window);
  }

  /** Unlike a click, a key shows no pressed cells, so the player is told why it opened nothing. */
  private open(): void {
    const action = pick(this.game.grid, this.cursor);
    const why = whyNothingOpens(this.game, action);
    this.host.move(action);
    if (why) this.host.nudge(why);
  }

  private onCell(event: CellEvent): void {
    const { host, mouse } = this;
    if (event.type === 'press') this.wasPressedWhileIdle = !host.takesMoves();
    if (host.takesMoves()) {
      if (event.cell) this.grid.viewport.pointAt(event.cell);
      this.options.mouse.hasClicked ||= event.cell !== undefined;
      const click = mouse.handle(event);
      if (click) host.move(click);
      return;
    }
    mouse.letGo();
    if (event.cell && event.type === 'release' && this.wasPressedWhileIdle) host.goOn(event.button);
  }
}
