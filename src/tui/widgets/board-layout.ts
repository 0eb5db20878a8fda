import { clamp, type Size } from '../../game/geometry.js';
import type { Rectangle } from '../terminal/canvas.js';
import { rowRulerWidth } from './grid/rulers.js';
import { TILES, type Tile } from './grid/tiles.js';

export const SMALLEST_BOARD_SCREEN: Size = { width: 26, height: 9 };

const TITLE_AND_FOOTER = 2;
const PANEL = {
  narrowest: 26,
  widest: 36,
  lowest: 18,
  usualHeight: 20,
  statusRows: 5,
  leastGap: 2,
  mostGap: 4,
};
/** A board that scrolls anyway gives up columns for a panel only on a terminal this wide. */
const WIDE_TERMINAL = 120;
const MESSAGE_ROWS = { fewest: 3, usual: 4, whenNarrow: 5 };
const NARROW_TERMINAL = 60;
const NARROWEST_STATUS = 26;
const FEWEST_BOARD_ROWS = 3;

/** Where everything goes. It depends on no message, so the board never moves when one appears. */
export interface BoardLayout {
  readonly tile: Tile;
  /** How many cells are in view. */
  readonly view: Size;
  readonly scrolls: boolean;
  /** The cells, with their rulers. */
  readonly grid: Rectangle;
  /** The status and the messages are beside the board, and not above and below it. */
  readonly hasPanel: boolean;
  readonly status: Rectangle;
  readonly messages: Rectangle;
}

/** The largest tile at which the whole board shows, or else the smallest. */
export function largestTile(terminal: Size, board: Size): Tile {
  const fits = (tile: Tile): boolean =>
    fitsBesidePanel(terminal, board, tile) || fitsStacked(terminal, board, tile);
  return TILES.findLast(fits) ?? TILES[0];
}

export function layOutBoard(terminal: Size, board: Size, tile: Tile): BoardLayout {
  if (fitsBesidePanel(terminal, board, tile)) return withPanel(terminal, board, tile, board);
  if (fitsStacked(terminal, board, tile)) return stacked(terminal, board, tile, board);

  const showsACell = fitsIn(stackedRoom(terminal, 1), gridSize(board, tile, { height: 1, width: 1 }));
  if (!showsACell && tile !== TILES[0]) return layOutBoard(terminal, board, TILES[TILES.indexOf(tile) - 1]);

  const beside = viewIn(roomBesidePanel(terminal), board, tile);
  const affordsPanel =
    terminal.width >= WIDE_TERMINAL || gridSize(board, tile, board).width <= roomBesidePanel(terminal).width;
  if (affordsPanel && isTallEnoughForPanel(terminal)) return withPanel(terminal, board, tile, beside);
  const wantedRows = terminal.width < NARROW_TERMINAL ? MESSAGE_ROWS.whenNarrow : MESSAGE_ROWS.usual;
  const spareRows =
    stackedRoom(terminal, 0).height - gridSize(board, tile, { height: FEWEST_BOARD_ROWS, width: 0 }).height;
  return stacked(
    terminal,
    board,
    tile,
    viewIn(stackedRoom(terminal, clamp(spareRows, 1, wantedRows)), board, tile),
  );
}

/** The row just above the board and any panel. Without a panel it is the row of the status. */
export function topRowOf({ hasPanel, grid, status }: BoardLayout): number {
  return hasPanel ? Math.min(grid.y, status.y) - 1 : status.y;
}

export function lowered(layout: BoardLayout, rows: number): BoardLayout {
  const lower = (area: Rectangle): Rectangle => ({ ...area, y: area.y + rows });
  return {
    ...layout,
    grid: lower(layout.grid),
    status: lower(layout.status),
    messages: lower(layout.messages),
  };
}

/** The biggest board that needs no scrolling. */
export function boardThatFits(terminal: Size, longestSide: number): Size {
  const [tile] = TILES;
  const room = stackedRoom(terminal, MESSAGE_ROWS.usual);
  const height = clamp(room.height - 1, 1, longestSide);
  const width = Math.floor((room.width - rowRulerWidth({ height, width: 0 })) / tile.width);
  return { height, width: clamp(width, 1, longestSide) };
}

function fitsBesidePanel(terminal: Size, board: Size, tile: Tile): boolean {
  return isTallEnoughForPanel(terminal) && fitsIn(roomBesidePanel(terminal), gridSize(board, tile, board));
}

function fitsStacked(terminal: Size, board: Size, tile: Tile): boolean {
  return fitsIn(stackedRoom(terminal, MESSAGE_ROWS.fewest), gridSize(board, tile, board));
}

function fitsIn(room: Size, { width, height }: Size): boolean {
  return width <= room.width && height <= room.height;
}

function isTallEnoughForPanel(terminal: Size): boolean {
  return terminal.height - TITLE_AND_FOOTER >= PANEL.lowest;
}

function roomBesidePanel({ width, height }: Size): Size {
  return { width: width - PANEL.leastGap - PANEL.narrowest - 1, height: height - TITLE_AND_FOOTER };
}

function stackedRoom({ width, height }: Size, messageRows: number): Size {
  return { width, height: height - TITLE_AND_FOOTER - 1 - messageRows };
}

function isPartOf(board: Size, view: Size): boolean {
  return view.height < board.height || view.width < board.width;
}

/** The size includes a row above for the ruler, and one below if there is more to scroll to. */
function gridSize(board: Size, tile: Tile, view: Size): Size {
  return {
    width: rowRulerWidth(board) + view.width * tile.width,
    height: 1 + view.height * tile.height + Number(isPartOf(board, view)),
  };
}

function viewIn(room: Size, board: Size, tile: Tile): Size {
  const margins = gridSize(board, tile, { height: 0, width: 0 });
  return {
    height: clamp(Math.floor((room.height - margins.height) / tile.height), 1, board.height),
    width: clamp(Math.floor((room.width - margins.width) / tile.width), 1, board.width),
  };
}

function withPanel(terminal: Size, board: Size, tile: Tile, view: Size): BoardLayout {
  const size = gridSize(board, tile, view);
  const spare = terminal.width - size.width - 1;
  const gap = clamp(spare - PANEL.narrowest, PANEL.leastGap, PANEL.mostGap);
  const width = clamp(spare - gap - 2, PANEL.narrowest, PANEL.widest);
  const x = Math.floor((spare - gap - width) / 2);
  const footerY = terminal.height - 1;
  // The board and the panel start on one row, and the taller of them is centred.
  const height = Math.max(size.height, PANEL.usualHeight);
  const y = 1 + Math.max(0, Math.floor((terminal.height - TITLE_AND_FOOTER - height) / 2));
  const top = y + 1;
  const status = { x: x + size.width + gap, y: top, width, height: PANEL.statusRows };
  const messages = { ...status, y: top + status.height, height: footerY - top - status.height };
  return {
    tile,
    view,
    scrolls: isPartOf(board, view),
    grid: { x, y, ...size },
    hasPanel: true,
    status,
    messages,
  };
}

function stacked(terminal: Size, board: Size, tile: Tile, view: Size): BoardLayout {
  const room = stackedRoom(terminal, 0);
  const wanted = gridSize(board, tile, view);
  const size = { width: wanted.width, height: Math.min(wanted.height, room.height) };
  const spareRows = Math.max(0, room.height - size.height - MESSAGE_ROWS.usual);
  const y = 2 + (terminal.width < NARROW_TERMINAL ? 0 : Math.floor(spareRows / 2));
  // The cells are centred, and the ruler hangs to their left.
  const cellsWidth = view.width * tile.width;
  const x = Math.max(0, Math.floor((terminal.width - cellsWidth) / 2) - rowRulerWidth(board));
  const statusWidth = Math.max(cellsWidth, NARROWEST_STATUS);
  const statusX = clamp(
    x + rowRulerWidth(board) - Math.floor((statusWidth - cellsWidth) / 2),
    0,
    terminal.width - statusWidth,
  );
  const below = y + size.height;
  return {
    tile,
    view,
    scrolls: isPartOf(board, view),
    grid: { x, y, ...size },
    hasPanel: false,
    status: { x: statusX, y: y - 1, width: statusWidth, height: 1 },
    messages: { x: 1, y: below, width: terminal.width - 2, height: terminal.height - 1 - below },
  };
}
