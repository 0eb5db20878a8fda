import {
  type Cell,
  type CellIndex,
  indexOf,
  isOnBoard,
  type Size,
  sameCell,
  type Window,
} from '../../../game/geometry.js';
import type { CellView } from '../../../game/grid.js';
import type { Look } from '../../look/look.js';
import type { Canvas } from '../../terminal/canvas.js';
import { Element, placeOf } from '../../terminal/element.js';
import type { ButtonEvent, Point, WheelEvent } from '../../terminal/input-events.js';
import type { BoardLayout } from '../board-layout.js';
import { type Annotation, faceOf } from './cell-face.js';
import { boardPainter } from './painters.js';
import { paintBeyond, paintColumnRuler, paintRowRuler, rowRulerWidth } from './rulers.js';
import type { Face } from './tile-painter.js';
import { Viewport } from './viewport.js';

const WHEEL_CELLS = 3;
const WHEEL_STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

/** A button went down, moved or came up. There is no cell if that was off the board. */
export interface CellEvent extends Pick<ButtonEvent, 'type' | 'button' | 'shift'> {
  readonly cell: Cell | undefined;
}

export interface GridContent {
  /** The cells in view, from `displayGrid`. */
  readonly cells: (window: Window) => CellView[][];
  readonly annotationAt: (index: CellIndex, view: CellView) => Annotation | undefined;
  /** A passing colour for a tile, in place of its own. */
  readonly tintAt?: (index: CellIndex) => number | undefined;
  readonly showCursor: boolean;
}

/** A hidden board is drawn as blank tiles, which give nothing away. */
export const HIDDEN: GridContent = {
  cells: ({ height, width }) => Array(height).fill(Array(width).fill(0)),
  annotationAt: () => undefined,
  showCursor: false,
};

/**
 * The board, with a cursor. It knows no rules: it draws the cells that it is given, and emits `cell`
 * events. A frame costs what is in view, whatever the board's size.
 */
export class GridElement extends Element {
  readonly viewport: Viewport;
  private shown = HIDDEN;
  /** The faces on screen, and what they were painted with. */
  private painted: Face[] = [];
  private paintedUnder: readonly object[] = [];

  constructor(
    private readonly board: Size,
    cursor: Cell,
    private layout: BoardLayout,
    private readonly look: Look,
  ) {
    super();
    this.viewport = new Viewport(board, cursor);
    this.layOut(layout);
  }

  layOut(layout: BoardLayout): void {
    this.layout = layout;
    this.viewport.resize(layout.view);
    this.moveTo(placeOf(layout.grid));
  }

  display(content: GridContent): this {
    this.shown = content;
    return this;
  }

  onCell(listener: (event: CellEvent) => void): void {
    this.on('cell', listener);
  }

  /** Takes an event from anywhere on the screen, since a release off the board matters too. */
  feedMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') {
      this.turnWheel(event);
      return;
    }
    const { type, button, shift } = event;
    this.emit('cell', { type, button, shift, cell: this.cellAt(event) } satisfies CellEvent);
  }

  /** After a click the cursor stays under the pointer, until a key moves it. Returns true if it moved. */
  hover(point: Point): boolean {
    const { viewport } = this;
    const cell = this.cellAt(point);
    if (!cell || !viewport.followsPointer || sameCell(cell, viewport.cursor)) return false;
    viewport.pointAt(cell);
    return true;
  }

  protected override prepare(canvas: Canvas, isOnBlankScreen: boolean): void {
    const { theme, glyphs } = this.look;
    const conditions = [theme, glyphs, this.layout.tile, this.look.capabilities];
    if (!isOnBlankScreen && conditions.every((condition, index) => condition === this.paintedUnder[index]))
      return;
    this.paintedUnder = conditions;
    this.painted = [];
    this.pictures.clear();
    canvas.clear(theme.ground);
  }

  protected paint(canvas: Canvas): void {
    this.paintCells(canvas, this.shown);
    this.paintRulers(canvas, this.shown.showCursor);
  }

  private cellAt({ x, y }: Point): Cell | undefined {
    const { grid, tile, view } = this.layout;
    const { top, left } = this.viewport.window;
    const inView = {
      row: Math.floor((y - grid.y - 1) / tile.height),
      col: Math.floor((x - grid.x - rowRulerWidth(this.board)) / tile.width),
    };
    return isOnBoard(view, inView) ? { row: top + inView.row, col: left + inView.col } : undefined;
  }

  private turnWheel({ direction }: WheelEvent): void {
    const [rows, cols] = WHEEL_STEPS[direction];
    const scrollsOnlySideways = this.layout.view.height === this.board.height;
    if (scrollsOnlySideways) this.viewport.scrollBy(0, (rows + cols) * WHEEL_CELLS);
    else this.viewport.scrollBy(rows * WHEEL_CELLS, cols * WHEEL_CELLS);
  }

  /** Paints only the tiles that have changed, so that a key costs about the same at any tile size. */
  private paintCells(canvas: Canvas, { cells, annotationAt, tintAt, showCursor }: GridContent): void {
    const { look, painted } = this;
    const { window, cursor } = this.viewport;
    const { tile } = this.layout;
    const painter = boardPainter(tile, look);
    const { secondShades } = look.theme;
    const left = rowRulerWidth(this.board);
    for (const [y, views] of cells(window).entries()) {
      for (const [x, view] of views.entries()) {
        const cell = { row: window.top + y, col: window.left + x };
        const index = indexOf(this.board, cell);
        const annotation = annotationAt(index, view);
        let face = faceOf({ view, annotation, hasCursor: showCursor && sameCell(cell, cursor) }, tile, look);
        // The shade goes by the place on the screen, so that scrolling does not flip and rewrite every cell.
        const second = painter.isChequered && (x + y) % 2 === 1 && secondShades.get(face.style);
        if (second) face = { ...face, style: second };
        const tint = face.style === look.theme.cursor || view === 'exploded' ? undefined : tintAt?.(index);
        if (tint !== undefined) face = { ...face, style: { ...face.style, bg: tint } };
        if (isSameFace(face, painted[y * window.width + x])) continue;
        painted[y * window.width + x] = face;
        const at = { x: left + x * tile.width, y: 1 + y * tile.height };
        painter.paint(canvas, at, face, { below: y < window.height - 1, right: x < window.width - 1 });
      }
    }
  }

  private paintRulers(canvas: Canvas, showCursor: boolean): void {
    const { board, look, viewport, layout } = this;
    const state = {
      board,
      window: viewport.window,
      tile: layout.tile,
      cursor: showCursor ? viewport.cursor : undefined,
    };
    paintColumnRuler(canvas, state, look);
    paintRowRuler(canvas, state, look);
    if (layout.scrolls) paintBeyond(canvas, state, look);
  }
}

function isSameFace(face: Face, other: Face | undefined): boolean {
  return (
    face.text === other?.text &&
    face.style === other.style &&
    face.isRimmed === other.isRimmed &&
    face.isOpen === other.isOpen
  );
}
