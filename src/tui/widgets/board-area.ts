import { type Cell, clamp, type Size } from '../../game/geometry.js';
import type { Store } from '../../storage/store.js';
import type { Look } from '../look/look.js';
import type { Canvas } from '../terminal/canvas.js';
import { placeOf, type Widget } from '../terminal/element.js';
import { type BoardLayout, largestTile, layOutBoard, lowered, topRowOf } from './board-layout.js';
import { type GridContent, GridElement } from './grid/grid-element.js';
import { TILES, type Tile } from './grid/tiles.js';
import { type Paragraph, paintColumn, paintParagraphs } from './paragraphs.js';

const ROOMY_MESSAGE_ROWS = 4;

export interface BoardAreaOptions {
  readonly look: Look;
  readonly store: Store;
  readonly terminal: Size;
}

export interface BoardAreaContent {
  readonly grid: GridContent;
  /** The status gets one row above the board, or a few at the top of the panel. */
  paintStatus(canvas: Canvas, layout: BoardLayout): void;
  readonly paragraphs: readonly Paragraph[];
}

/** A grid with its status and messages, at the tile size that suits the terminal and the player. */
export class BoardArea {
  readonly grid: GridElement;
  private terminal: Size;

  constructor(
    private readonly board: Size,
    cursor: Cell,
    private readonly options: BoardAreaOptions,
    /** A row above the board and the panel is kept free, across the whole terminal. */
    private readonly needsTopRow = false,
  ) {
    this.terminal = options.terminal;
    this.grid = new GridElement(board, cursor, this.layout, options.look);
  }

  get layout(): BoardLayout {
    const { room } = this;
    return lowered(layOutBoard(room, this.board, this.tileFor(room)), this.terminal.height - room.height);
  }

  /** Going back to the size that fits forgets the choice, so that tiles follow the window again. */
  resizeTiles(step: 1 | -1): void {
    const tile = this.tileFor(this.room);
    const { width } = TILES[clamp(TILES.indexOf(tile) + step, 0, TILES.length - 1)];
    const fitting = largestTile(this.room, this.board).width;
    if (width === tile.width) return;
    this.options.store.choose({
      tile: width === fitting ? undefined : { width, scrolls: width > fitting },
    });
    this.grid.layOut(this.layout);
  }

  widgets(terminal: Size, { grid, paintStatus, paragraphs }: BoardAreaContent): Widget[] {
    this.terminal = terminal;
    const { layout } = this;
    const paintMessages = (canvas: Canvas): void => {
      if (layout.hasPanel) paintColumn(canvas, paragraphs, this.options.look);
      else paintParagraphs(canvas, paragraphs, Number(canvas.height >= ROOMY_MESSAGE_ROWS));
    };
    this.grid.layOut(layout);
    return [
      { place: placeOf(layout.status), paint: (canvas) => paintStatus(canvas, layout) },
      this.grid.display(grid),
      { place: placeOf(layout.messages), paint: paintMessages },
    ];
  }

  /** The terminal, less a row if the board would fill the one that must be kept free. */
  private get room(): Size {
    const { terminal, board } = this;
    const isTaken = this.needsTopRow && topRowOf(layOutBoard(terminal, board, this.tileFor(terminal))) === 0;
    return isTaken ? { ...terminal, height: terminal.height - 1 } : terminal;
  }

  private tileFor(room: Size): Tile {
    const fitting = largestTile(room, this.board);
    const wish = this.options.store.preferences.tile;
    const wished = TILES.find(({ width }) => width === wish?.width) ?? fitting;
    // A wish for larger tiles is a floor, and one for smaller tiles a ceiling.
    return wished.width > fitting.width === wish?.scrolls ? wished : fitting;
  }
}
