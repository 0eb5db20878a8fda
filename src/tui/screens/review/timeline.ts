import { clamp } from '../../../game/geometry.js';
import type { Hesitation } from '../../../solver/review/hesitations.js';
import { isSoundGuess } from '../../../solver/review/judgement.js';
import type { Look } from '../../look/look.js';
import { type Canvas, contains, type Rectangle, type Span, type Style } from '../../terminal/canvas.js';
import type { Point } from '../../terminal/input-events.js';
import type { Commentary } from './commentary.js';

const MARK_KINDS = ['mistake', 'needed guess', 'wait'] as const;
type MarkKind = (typeof MARK_KINDS)[number];
const SIGNS: Readonly<Record<MarkKind, string>> = { mistake: '!', 'needed guess': '?', wait: 'z' };
/** As with a wait, the sign is the key that jumps to it. */
const WASTE_SIGN = '*';
const SIDESTEPS = [0, 1, -1, 2, -2, 3, -3];

interface TimelineMark {
  readonly moveIndex: number;
  readonly kind: MarkKind;
}

interface Detail {
  readonly waits: readonly Hesitation[];
  readonly wasted: readonly number[];
}

/** The game's moves along a line, with a sign at each one that is worth a look. */
export class Timeline {
  private area: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  /** Wasted clicks may outnumber the columns, so they lie under the other marks. */
  private wasted: readonly number[] = [];
  private notable: readonly TimelineMark[] = [];

  constructor(
    private readonly moveCount: number,
    private readonly look: Look,
  ) {}

  mark({ reviewed, mistakes }: Commentary, { waits, wasted }: Detail = { waits: [], wasted: [] }): void {
    this.wasted = wasted;
    const marks = (moves: readonly { readonly moveIndex: number }[], kind: MarkKind): TimelineMark[] =>
      moves.map(({ moveIndex }) => ({ moveIndex, kind }));
    // Mistakes go first, so that they have the first choice of a column.
    this.notable = [
      ...marks(mistakes, 'mistake'),
      ...marks(reviewed.filter(isSoundGuess), 'needed guess'),
      ...marks(waits, 'wait'),
    ];
  }

  contains(point: Point): boolean {
    return contains(this.area, point);
  }

  /** A column covers several moves of a long game; a marked one wins. */
  moveAt({ x }: Point): number {
    const column = clamp(x - this.area.x, 0, this.area.width - 1);
    const marked = this.marksByColumn().get(column)?.moveIndex ?? this.wasteByColumn().get(column);
    return marked ?? Math.round((column / (this.area.width - 1)) * this.moveCount);
  }

  paint(canvas: Canvas, area: Rectangle, movesPlayed: number): void {
    this.area = area;
    const { theme, glyphs } = this.look;
    const playhead = this.columnOf(movesPlayed);
    canvas.put(0, 0, glyphs.unplayed.repeat(area.width), theme.rule);
    canvas.put(0, 0, glyphs.played.repeat(playhead), theme.good);
    for (const column of this.wasteByColumn().keys())
      canvas.put(column, 0, WASTE_SIGN, column < playhead ? theme.good : theme.muted);
    canvas.put(playhead, 0, glyphs.playhead, theme.key);
    for (const [column, { kind }] of this.marksByColumn()) {
      canvas.put(column, 0, SIGNS[kind], column === playhead ? theme.selected : this.styleOf(kind));
    }
  }

  /** Says what the marks mean. Waits and wasted clicks are named only where some are marked. */
  paintLegend(canvas: Canvas): void {
    const { theme } = this.look;
    const entry = (sign: string, name: string, style: Style): Span[] => [
      { text: sign, style },
      { text: ` ${name}  `, style: theme.muted },
    ];
    const [mistake, guess, wait] = MARK_KINDS.map((kind) => entry(SIGNS[kind], kind, this.styleOf(kind)));
    const waste = this.wasted.length > 0 ? entry(WASTE_SIGN, 'wasted', theme.key) : [];
    canvas.write(0, 1, [...mistake, ...guess]);
    canvas.write(0, 2, [...(this.notable.some(({ kind }) => kind === 'wait') ? wait : []), ...waste]);
  }

  private styleOf(kind: MarkKind): Style {
    const { theme } = this.look;
    return { mistake: theme.danger, 'needed guess': theme.cited, wait: theme.key }[kind];
  }

  private wasteByColumn(): Map<number, number> {
    return new Map(this.wasted.toReversed().map((moveIndex) => [this.columnOf(moveIndex), moveIndex]));
  }

  /** A mark whose column is taken stands beside it, so that the player can count the marks. */
  private marksByColumn(): Map<number, TimelineMark> {
    const marks = new Map<number, TimelineMark>();
    for (const mark of this.notable) {
      const column = SIDESTEPS.map((step) => this.columnOf(mark.moveIndex) + step).find(
        (near) => near >= 0 && near < this.area.width && !marks.has(near),
      );
      if (column !== undefined) marks.set(column, mark);
    }
    return marks;
  }

  private columnOf(moveIndex: number): number {
    return Math.round((moveIndex / Math.max(1, this.moveCount)) * (this.area.width - 1));
  }
}
