import { clamp, type Size } from '../../game/geometry.js';
import type { Rectangle } from '../terminal/canvas.js';
import type { Painting } from '../terminal/element.js';
import { type Paragraph, paintParagraphs } from './paragraphs.js';

const NARROW_CELL = 2;
const ROOMY_CELL = 3;
/** The title, the status line, the board's border and the footer. */
const FIXED_ROWS = 5;
const MESSAGE_ROWS = 3;
const WRAPPED_MESSAGE_ROWS = 5;
const NARROW_TERMINAL = 60;
const FEWEST_BOARD_ROWS = 3;
const BORDER = 2;

export const SMALLEST_BOARD_SCREEN: Size = { width: 26, height: 9 };

export interface BoardLayout {
  /** The board with its border. The status line is above it, and messages take the rows below. */
  readonly frame: Rectangle;
  readonly cellWidth: number;
  /** How many cells are in view. */
  readonly view: Size;
}

export function layOutBoard(terminal: Size, board: Size): BoardLayout {
  const free = terminal.height - FIXED_ROWS;
  const isNarrow = terminal.width < NARROW_TERMINAL;
  // Messages wrap more on a narrow terminal, and get more rows unless that alone would make the board scroll.
  const wantedRows = isNarrow && board.height > free - MESSAGE_ROWS ? WRAPPED_MESSAGE_ROWS : MESSAGE_ROWS;
  const messageRows = clamp(free - FEWEST_BOARD_ROWS, 1, wantedRows);
  const height = clamp(free - messageRows, 1, board.height);
  const isRoomy = height === board.height && board.width * ROOMY_CELL + BORDER <= terminal.width;
  const cellWidth = isRoomy ? ROOMY_CELL : NARROW_CELL;
  const width = clamp(Math.floor((terminal.width - BORDER) / cellWidth), 1, board.width);
  const frameWidth = width * cellWidth + BORDER;
  const x = Math.floor((terminal.width - frameWidth) / 2);
  const spareAbove = isNarrow ? 0 : Math.ceil((free - messageRows - height) / 2);
  return {
    frame: { x, y: 2 + spareAbove, width: frameWidth, height: height + BORDER },
    cellWidth,
    view: { height, width },
  };
}

/** The biggest board that needs no scrolling. */
export function boardThatFits(terminal: Size, longestSide: number): Size {
  return layOutBoard(terminal, { height: longestSide, width: longestSide }).view;
}

/** The rows between the board and the footer. */
export function messagesUnder({ frame }: BoardLayout, paragraphs: readonly Paragraph[]): Painting {
  return {
    place: { top: frame.y + frame.height, bottom: 1, left: 1, width: '100%-2' },
    paint: (canvas) => paintParagraphs(canvas, paragraphs, canvas.height > 5 ? 1 : 0),
  };
}
