import { type Cell, clamp, type Size } from '../../game/geometry.js';
import type { Store } from '../../storage/store.js';
import type { Look } from '../look/look.js';
import type { Canvas } from '../terminal/canvas.js';
import { placeOf, type Widget } from '../terminal/element.js';
import { type BoardLayout, largestTile, layOutBoard } from './board-layout.js';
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
  ) {
    this.terminal = options.terminal;
    this.grid = new GridElement(board, cursor, this.layout, options.look);
  }

  get layout(): BoardLayout {
    return layOutBoard(this.terminal, this.board, this.tile);
  }

  /** Going back to the size that fits forgets the choice, so that tiles follow the window again. */
  resizeTiles(step: 1 | -1): void {
    const { width } = TILES[clamp(TILES.indexOf(this.tile) + step, 0, TILES.length - 1)];
    const fitting = largestTile(this.terminal, this.board).width;
    if (width === this.tile.width) return;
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

  private get tile(): Tile {
    const fitting = largestTile(this.terminal, this.board);
    const wish = this.options.store.preferences.tile;
    const wished = TILES.find(({ width }) => width === wish?.width) ?? fitting;
    // A wish for larger tiles is a floor, and one for smaller tiles a ceiling.
    return wished.width > fitting.width === wish?.scrolls ? wished : fitting;
  }
}
