import { clamp } from '../../../game/geometry.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import { gameHeading, gameLine } from '../../../wording/statistics.js';
import { listHandlers } from '../../keys/movement.js';
import { type Canvas, widthOf } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import type { PageHandlers, PageParts } from './page.js';

/** A table of games that scrolls, with one chosen. */
export class GameList {
  /** How many games were in view when it was last painted. */
  private rows = 1;
  private selected = 0;
  private firstListed = 0;

  readonly handlers: PageHandlers = {
    ...listHandlers(
      (games) => this.selectBy(games),
      () => this.rows,
    ),
    review: () => this.review(),
    resume: () => this.resume(),
  };

  private constructor(
    private readonly games: readonly GameSummary[],
    private readonly parts: PageParts,
    private readonly withRules: boolean,
  ) {}

  /** There is no list without games. */
  static of(games: readonly GameSummary[], parts: PageParts, withRules = false): GameList | undefined {
    return games.length > 0 ? new GameList(games, parts, withRules) : undefined;
  }

  footer(): Footer {
    return {
      review: this.isInPlay ? 'resume' : 'review',
      resume: this.selectedGame.outcome === 'unfinished' && !this.isInPlay ? 'resume' : undefined,
    };
  }

  paint(canvas: Canvas, top: number): void {
    const { games } = this;
    const { theme } = this.parts.look;
    const heading = { text: `  ${gameHeading('Started')}`, style: theme.muted };
    const place = { text: `  ${this.selected + 1} of ${games.length}`, style: theme.muted };
    canvas.write(0, top, [heading]);
    if (widthOf([heading, place]) <= canvas.width) canvas.writeRight(top, [place]);

    this.rows = Math.max(1, canvas.height - top - 1);
    this.firstListed = clamp(this.firstListed, this.selected - this.rows + 1, this.selected);
    const end = Math.min(games.length, this.firstListed + this.rows);
    for (let index = this.firstListed; index < end; index++) {
      const isSelected = index === this.selected;
      const text = `  ${gameLine(games[index], 'Started', this.withRules)}`.padEnd(canvas.width);
      const onClick = (): void => {
        this.selected = index;
        if (isSelected) this.review();
      };
      canvas.write(0, top + 1 + index - this.firstListed, [
        { text, style: isSelected ? theme.selected : {}, onClick },
      ]);
    }
  }

  get selectedGame(): GameSummary {
    return this.games[this.selected];
  }

  /** A ranked game in play is reviewed from its own board, where that counts as help. */
  private get isInPlay(): boolean {
    const { outcome, ranked } = this.selectedGame;
    return outcome === 'unfinished' && ranked;
  }

  private selectBy(games: number): void {
    this.selected = clamp(this.selected + games, 0, this.games.length - 1);
  }

  private review(): void {
    if (this.isInPlay) this.resume();
    else this.parts.host.review(this.selectedGame.id);
  }

  private resume(): void {
    const { host, navigation } = this.parts;
    const { id, outcome } = this.selectedGame;
    if (outcome === 'unfinished') host.notify(navigation.resume(id) ?? '');
  }
}
