import type { Role } from '../../wording/explanations/stage.js';
import type { Style } from '../terminal/canvas.js';

/** A cell that is only lit keeps its own style, and a mine that is taken off is faded. */
export type RoleStyles = Readonly<Record<Exclude<Role, 'lit' | 'taken-off'>, Style>>;

export type Wave = 'ripple' | 'blast' | 'win';

/** Tiles set both foreground and background, so any theme suits any terminal. */
export interface TileStyles {
  /** The board under its tiles, and the rulers on it. */
  readonly ground: Style;
  readonly litRuler: Style;
  /** An open cell's style is at the index of its number, from 0 to 8. */
  readonly numbers: readonly Style[];
  /** A number that has nothing left to settle. */
  readonly faded: Style;
  readonly covered: Style;
  /** A covered cell that plays no part in an explanation. */
  readonly dimmed: Style;
  /** Where tiles have no gaps, every other one takes a second shade, so that cells can be counted. */
  readonly secondShades: ReadonlyMap<Style, Style>;
  readonly pressed: Style;
  /** Its ink is the pole's. */
  readonly flag: Style;
  readonly cloth: number | undefined;
  readonly question: Style;
  readonly mine: Style;
  readonly exploded: Style;
  readonly wrongFlag: Style;
  readonly cursor: Style;
  readonly safe: Style;
  readonly danger: Style;
  readonly cited: Style;
  /** Each part that a cell can play in an explanation has a style. */
  readonly roles: RoleStyles;
  /** There is a style for each band of odds, safest first. */
  readonly heat: readonly Style[];
  /** The three colours that a tile takes in turn as a wave passes over it. */
  readonly waves: Readonly<Record<Wave, readonly number[]>>;
  readonly won: Style;
  readonly lost: Style;
  /** A chosen option or a field, and one that has the focus. */
  readonly field: Style;
  readonly selected: Style;
}

/** For text on the terminal's own background, which is left alone. */
export interface PageStyles {
  readonly key: Style;
  readonly muted: Style;
  /** This is for ruled lines only, as it is too faint for text. */
  readonly rule: Style;
  readonly lit: Style;
  readonly good: Style;
  readonly bad: Style;
}

export type Theme = TileStyles & PageStyles;

const FADED_CLOTH = 95;

/** On a red tile the usual cloth of a flag would not show, and on a faded one it would show too much. */
export function clothOn({ fg, bg }: Style, { danger, faded, cloth }: Theme): number | undefined {
  if (bg === danger.bg) return fg;
  return fg === faded.fg ? FADED_CLOTH : cloth;
}
