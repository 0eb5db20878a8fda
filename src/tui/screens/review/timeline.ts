import { clamp } from '../../../game/geometry.js';
import { isMistake, type ReviewedMove } from '../../../solver/review/review.js';
import type { Look } from '../../look/look.js';
import { type Canvas, contains, type Rectangle } from '../../terminal/canvas.js';
import type { Point } from '../../terminal/input-events.js';

/** The game's moves along a line, with `!` at each mistake and `?` at each forced guess. */
export class Timeline {
  private area: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  private notable: readonly ReviewedMove[] = [];

  constructor(
    private readonly moveCount: number,
    private readonly look: Look,
  ) {}

  mark(review: readonly ReviewedMove[]): void {
    // Mistakes go last, so that they are drawn over a guess in the same column.
    this.notable = [
      ...review.filter(({ verdict }) => verdict === 'forced-guess'),
      ...review.filter(isMistake),
    ];
  }

  contains(point: Point): boolean {
    return contains(this.area, point);
  }

  /** A column covers several moves of a long game; a marked one wins. */
  moveAt({ x }: Point): number {
    const column = clamp(x - this.area.x, 0, this.area.width - 1);
    const marked = this.notable.findLast(({ moveIndex }) => this.columnOf(moveIndex) === column);
    return marked?.moveIndex ?? Math.round((column / (this.area.width - 1)) * this.moveCount);
  }

  /** In a panel there is room under it to say what the marks mean. */
  paint(canvas: Canvas, area: Rectangle, movesPlayed: number): void {
    this.area = { ...area, height: 1 };
    const { theme, glyphs } = this.look;
    const playhead = this.columnOf(movesPlayed);
    canvas.put(0, 0, glyphs.unplayed.repeat(area.width), theme.rule);
    canvas.put(0, 0, glyphs.played.repeat(playhead), theme.good);
    canvas.put(playhead, 0, glyphs.playhead, theme.key);
    for (const move of this.notable) {
      const column = this.columnOf(move.moveIndex);
      const style = isMistake(move) ? theme.danger : theme.cited;
      canvas.put(column, 0, isMistake(move) ? '!' : '?', column === playhead ? theme.selected : style);
    }
    canvas.write(0, 2, [
      { text: '!', style: theme.danger },
      { text: ' mistake  ', style: theme.muted },
      { text: '?', style: theme.cited },
      { text: ' forced guess', style: theme.muted },
    ]);
  }

  private columnOf(moveIndex: number): number {
    return Math.round((moveIndex / Math.max(1, this.moveCount)) * (this.area.width - 1));
  }
}
