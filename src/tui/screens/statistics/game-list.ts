import { clamp } from '../../../game/geometry.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import { gameHeading, gameLine } from '../../../wording/statistics.js';
import type { Look } from '../../look/look.js';
import { type Canvas, widthOf } from '../../terminal/canvas.js';

/** A table of games that scrolls, with one chosen. */
export class GameList {
  /** How many were in view when it was last painted. */
  rows = 1;
  private selected = 0;
  private firstListed = 0;

  /** `onOpen` is for a click on the game that is already chosen. */
  constructor(
    private readonly games: readonly GameSummary[],
    private readonly look: Look,
    private readonly onOpen: () => void,
  ) {}

  get selectedGame(): GameSummary | undefined {
    return this.games.at(this.selected);
  }

  selectBy(games: number): void {
    this.selected = clamp(this.selected + games, 0, Math.max(0, this.games.length - 1));
  }

  paint(canvas: Canvas, top: number): void {
    const { games } = this;
    const { theme } = this.look;
    const heading = { text: `  ${gameHeading('Started')}`, style: theme.muted };
    const place = { text: `  ${this.selected + 1} of ${games.length}`, style: theme.muted };
    canvas.write(0, top, [heading]);
    if (widthOf([heading, place]) <= canvas.width) canvas.writeRight(top, [place]);

    this.rows = Math.max(1, canvas.height - top - 1);
    this.firstListed = clamp(this.firstListed, this.selected - this.rows + 1, this.selected);
    const end = Math.min(games.length, this.firstListed + this.rows);
    for (let index = this.firstListed; index < end; index++) {
      const isSelected = index === this.selected;
      const text = `  ${gameLine(games[index], 'Started')}`.padEnd(canvas.width);
      const onClick = (): void => {
        this.selected = index;
        if (isSelected) this.onOpen();
      };
      canvas.write(0, top + 1 + index - this.firstListed, [
        { text, style: isSelected ? theme.selected : {}, onClick },
      ]);
    }
  }
}
