import { cellsToSettle } from '../game/display.js';
import type { Game } from '../game/game.js';
import { type Cell, cellAt, indexOf } from '../game/geometry.js';
import type { Grid } from '../game/grid.js';
import type { BoardPrinter } from './board-printer.js';
import type { Question } from './parse-line.js';
import { describeAround, describeColumn, describeRow } from './spoken-board.js';
import { describeStatus } from './spoken-moves.js';

/** Answers a question about what the board shows. It gives nothing away, so it costs no ranking. */
export function readOut(question: Question, game: Game, printer: BoardPrinter): string {
  switch (question.verb) {
    case 'row':
      return describeRow(game, question.index);
    case 'column':
      return describeColumn(game, question.index);
    case 'around':
      printer.focus = question.cell;
      return describeAround(game, question.cell);
    case 'status':
      return describeStatus(game);
    case 'next': {
      if (game.isOver) return 'The game is over. To hear the board, type row 2 or around 2 3.';
      const cell = nextUnfinishedNumber(game.grid, printer.focus);
      return cell
        ? readOut({ verb: 'around', cell }, game, printer)
        : 'No number touches a cell that is still to be opened or flagged.';
    }
  }
}

/** In reading order, which a listener can follow. It wraps round. */
function nextUnfinishedNumber(grid: Grid, from: Cell): Cell | undefined {
  const cells = grid.height * grid.width;
  for (let steps = 1; steps <= cells; steps++) {
    const cell = cellAt(grid, (indexOf(grid, from) + steps) % cells);
    if (cellsToSettle(grid, cell) > 0) return cell;
  }
  return undefined;
}
