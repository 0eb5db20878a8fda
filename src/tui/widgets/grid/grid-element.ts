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
import type { Canvas, Span } from '../../terminal/canvas.js';
import { Element } from '../../terminal/element.js';
import type { ButtonEvent, Point, WheelEvent } from '../../terminal/input-events.js';
import type { BoardLayout } from '../board-layout.js';
import { type Annotation, faceOf } from './cell-face.js';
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
  readonly annotationAt: (index: CellIndex) => Annotation | undefined;
  readonly showCursor: boolean;
}

/**
 * The board, with a cursor. It knows no rules: it draws the cells that it is given, and emits `cell`
 * events. A frame costs what is in view, whatever the board's size.
 */
export class GridElement extends Element {
  readonly viewport: Viewport;
  /** A word, in place of the cells, hides them. */
  private shown: GridContent | string = '';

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
    const { x, y, width, height } = layout.frame;
    this.layout = layout;
    this.viewport.resize(layout.view);
    this.moveTo({ top: y, left: x, width, height });
  }

  display(content: GridContent | string): this {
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

  protected paint(canvas: Canvas): void {
    const { shown } = this;
    canvas.frame(this.look.theme.muted);
    if (typeof shown !== 'string') {
      this.paintCells(canvas, shown);
      this.paintEdges(canvas);
    } else if (shown.length <= canvas.width - 2) {
      canvas.writeCentred(Math.floor((canvas.height - 1) / 2), [{ text: shown }]);
    }
  }

  private cellAt({ x, y }: Point): Cell | undefined {
    const { frame, cellWidth, view } = this.layout;
    const { top, left } = this.viewport.window;
    const inView = { row: y - frame.y - 1, col: Math.floor((x - frame.x - 1) / cellWidth) };
    return isOnBoard(view, inView) ? { row: top + inView.row, col: left + inView.col } : undefined;
  }

  private turnWheel({ direction }: WheelEvent): void {
    const [rows, cols] = WHEEL_STEPS[direction];
    const scrollsOnlySideways = this.layout.view.height === this.board.height;
    if (scrollsOnlySideways) this.viewport.scrollBy(0, (rows + cols) * WHEEL_CELLS);
    else this.viewport.scrollBy(rows * WHEEL_CELLS, cols * WHEEL_CELLS);
  }

  private paintCells(canvas: Canvas, { cells, annotationAt, showCursor }: GridContent): void {
    const { window, cursor } = this.viewport;
    const { cellWidth } = this.layout;
    for (const [y, views] of cells(window).entries()) {
      for (const [x, view] of views.entries()) {
        const cell = { row: window.top + y, col: window.left + x };
        const { text, style } = faceOf(
          {
            view,
            // By place on the screen, so that scrolling does not flip and rewrite every covered cell.
            shade: (x + y) % 2,
            annotation: annotationAt(indexOf(this.board, cell)),
            hasCursor: showCursor && sameCell(cell, cursor),
          },
          this.look,
        );
        canvas.put(1 + x * cellWidth, 1 + y, text.padStart(cellWidth - 1).padEnd(cellWidth), style);
      }
    }
  }

  /** Arrows on each side of the frame that has more beyond it. */
  private paintEdges(canvas: Canvas): void {
    const { top, left, height, width } = this.viewport.window;
    const { arrows } = this.look.glyphs;
    const style = this.look.theme.key;
    const rowsBelow = this.board.height - top - height;
    const columnsRight = this.board.width - left - width;
    const label = (arrow: string, count: number): Span[] => {
      const text = ` ${arrow} ${count} ${arrow} `;
      return [{ text: text.length <= canvas.width - 2 ? text : arrow, style }];
    };
    if (top > 0) canvas.writeCentred(0, label(arrows.up, top));
    if (rowsBelow > 0) canvas.writeCentred(height + 1, label(arrows.down, rowsBelow));
    for (let y = Math.ceil(height / 2); y <= Math.floor(height / 2) + 1; y++) {
      if (left > 0) canvas.put(0, y, arrows.left, style);
      if (columnsRight > 0) canvas.put(canvas.width - 1, y, arrows.right, style);
    }
  }
}
