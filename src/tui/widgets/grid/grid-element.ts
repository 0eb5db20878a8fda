import { displayBoard } from '../../../game/display.js';
import type { Game } from '../../../game/game.js';
import { type Cell, indexOf, isOnBoard, type Size, sameCell } from '../../../game/geometry.js';
import type { Odds } from '../../../solver/count/odds.js';
import type { Look } from '../../look.js';
import type { Canvas, Span } from '../../terminal/canvas.js';
import type { Point, WheelEvent } from '../../terminal/input-events.js';
import type { Widget } from '../../terminal/stage.js';
import { type BoardLayout, layOutBoard } from '../board-layout.js';
import { type Paragraph, paintParagraphs } from '../paragraphs.js';
import { faceOf, type Highlight } from './cell-face.js';
import { Viewport } from './viewport.js';

const WHEEL_CELLS = 3;
const WHEEL_STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

export interface Overlay {
  /** By index on the board. */
  readonly highlights: ReadonlyMap<number, Highlight>;
  readonly odds: Odds | undefined;
  readonly showCursor: boolean;
}

/** The board in its frame, with a cursor. A frame costs what is in view, whatever the board's size. */
export class GridWidget {
  readonly viewport: Viewport;
  private layout: BoardLayout;

  constructor(
    private readonly game: Game,
    private readonly look: Look,
    cursor: Cell,
    terminal: Size,
  ) {
    this.viewport = new Viewport(game.grid, cursor);
    this.layout = this.fit(terminal);
  }

  fit(terminal: Size): BoardLayout {
    this.layout = layOutBoard(terminal, this.game.grid);
    this.viewport.resize(this.layout.view);
    return this.layout;
  }

  /** Nothing for a point outside the cells in view. */
  cellAt({ x, y }: Point): Cell | undefined {
    const { frame, cellWidth, view } = this.layout;
    const { top, left } = this.viewport.window;
    const inView = { row: y - frame.y - 1, col: Math.floor((x - frame.x - 1) / cellWidth) };
    return isOnBoard(view, inView) ? { row: top + inView.row, col: left + inView.col } : undefined;
  }

  scroll({ direction }: WheelEvent): void {
    const [rows, cols] = WHEEL_STEPS[direction];
    const scrollsOnlySideways = this.layout.view.height === this.game.grid.height;
    if (scrollsOnlySideways) this.viewport.scrollBy(0, (rows + cols) * WHEEL_CELLS);
    else this.viewport.scrollBy(rows * WHEEL_CELLS, cols * WHEEL_CELLS);
  }

  board(overlay: Overlay): Widget {
    return this.framed((canvas) => {
      this.paintCells(canvas, overlay);
      this.paintEdges(canvas);
    });
  }

  /** The frame with a word in place of the cells. */
  cover(word: string): Widget {
    return this.framed((canvas) => {
      if (word.length <= canvas.width - 2)
        canvas.writeCentred(Math.floor((canvas.height - 1) / 2), [{ text: word }]);
    });
  }

  /** The rows between the board and the footer. */
  messages(paragraphs: readonly Paragraph[]): Widget {
    const { frame } = this.layout;
    return {
      place: { top: frame.y + frame.height, bottom: 1, left: 1, width: '100%-2' },
      paint: (canvas) => paintParagraphs(canvas, paragraphs, canvas.height > 5 ? 1 : 0),
    };
  }

  private framed(paint: (canvas: Canvas) => void): Widget {
    const { x, y, width, height } = this.layout.frame;
    return { place: { top: y, left: x, width, height }, border: this.look.theme.muted, paint };
  }

  private paintCells(canvas: Canvas, { highlights, odds, showCursor }: Overlay): void {
    const { window, cursor } = this.viewport;
    const { cellWidth } = this.layout;
    for (const [y, views] of displayBoard(this.game, window).entries()) {
      for (const [x, view] of views.entries()) {
        const cell = { row: window.top + y, col: window.left + x };
        const index = indexOf(this.game.grid, cell);
        const { text, style } = faceOf(
          {
            view,
            // By place on the screen, so that scrolling does not flip and rewrite every covered cell.
            shade: (x + y) % 2,
            highlight: highlights.get(index),
            chance: odds?.chances[index],
            isUntouched: odds?.chances[index] === odds?.untouched,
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
    const rowsBelow = this.game.grid.height - top - height;
    const columnsRight = this.game.grid.width - left - width;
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
