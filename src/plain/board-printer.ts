import { displayBoard } from '../game/display.js';
import type { Game } from '../game/game.js';
import { type Cell, type Size, type Window, windowAround } from '../game/geometry.js';
import type { Odds } from '../solver/count/odds.js';
import {
  asciiCell,
  boardTable,
  columnsThatFit,
  describeWindow,
  narrowBoardTable,
  needsNarrowTable,
} from '../wording/board-table.js';
import { oddsTable } from '../wording/odds.js';
import type { Dialogue } from './dialogue.js';
import { describeOdds } from './spoken-board.js';

const MOST_ROWS = 100;

/** Prints the board, or as much of it as fits around the last move. */
export class BoardPrinter {
  focus: Cell = { row: 0, col: 0 };

  constructor(
    private readonly dialogue: Dialogue,
    /** If not, the board is printed only when the player asks for it. */
    readonly showsGrid: boolean,
  ) {}

  printBoard(game: Game): void {
    const isNarrow = needsNarrowTable(game.grid, process.stdout);
    const window = this.windowOn(game.grid, isNarrow ? game.grid.width : undefined);
    const rows = displayBoard(game, window).map((row) => row.map(asciiCell));
    this.dialogue.say(`There are a total of ${game.settings.mines} mines in the mine field.`);
    this.dialogue.say((isNarrow ? narrowBoardTable : boardTable)(rows, window));
    this.notePartial(game.grid, window);
  }

  printOdds(game: Game, odds: Odds): void {
    if (!this.showsGrid) {
      this.dialogue.say(describeOdds(game.grid, odds, this.focus));
      return;
    }
    const window = this.windowOn(game.grid);
    this.dialogue.say(oddsTable(game.position, odds, window));
    this.notePartial(game.grid, window);
  }

  private windowOn(board: Size, width = columnsThatFit(board, process.stdout)): Window {
    return windowAround(board, this.focus, { height: MOST_ROWS, width });
  }

  private notePartial(board: Size, window: Window): void {
    if (window.width === board.width && window.height === board.height) return;
    this.dialogue.say(
      `The board is too ${window.width < board.width ? 'wide' : 'tall'} to print. Showing ${describeWindow(window)}.`,
    );
    this.dialogue.say('To see another part, type show with a row and a column.');
  }
}
