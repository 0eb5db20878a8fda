import type { ThemeName } from '../../storage/preferences.js';
import type { Style } from '../terminal/canvas.js';
import type { ColourDepth } from '../terminal/capabilities.js';

/**
 * Board styles set both colours. Text around the board keeps the terminal's own, or uses tones that
 * read on black and white alike, so any theme suits any terminal.
 */
export interface Theme {
  /** Open cells, from the blank to 8. */
  readonly numbers: readonly Style[];
  /** Two shades, laid like a chessboard so that cells can be counted. */
  readonly covered: readonly [Style, Style];
  readonly odds: readonly [Style, Style];
  /** For the many cells that no number touches, so that the telling figures stand out. */
  readonly faintOdds: readonly [Style, Style];
  readonly pressed: Style;
  readonly flag: Style;
  readonly mine: Style;
  readonly exploded: Style;
  readonly wrongFlag: Style;
  readonly cursor: Style;
  readonly safe: Style;
  readonly danger: Style;
  readonly cited: Style;
  readonly bar: Style;
  readonly field: Style;
  readonly selected: Style;
  readonly muted: Style;
  readonly key: Style;
}

interface Palette {
  readonly open: number;
  readonly numbers: readonly number[];
  readonly covered: readonly [number, number];
  readonly dot: number;
  readonly ink: number;
  /** Keeps two-digit odds in neighbouring cells from running together. */
  readonly secondInk: number;
  readonly pressed: number;
  readonly flag: number;
  readonly cursor: number;
  readonly safe: number;
  readonly danger: number;
  readonly cited: number;
}

const BLACK = 16;
const WHITE = 231;
const MID_GREY = 244;

function themeFrom(palette: Palette): Theme {
  const { open, ink, covered } = palette;
  const onCovered = (fg: number): [Style, Style] => [
    { fg, bg: covered[0] },
    { fg, bg: covered[1] },
  ];
  return {
    numbers: [{ bg: open }, ...palette.numbers.map((fg) => ({ fg, bg: open, bold: true }))],
    covered: onCovered(palette.dot),
    odds: [
      { fg: ink, bg: covered[0], bold: true },
      { fg: palette.secondInk, bg: covered[1], bold: true },
    ],
    faintOdds: onCovered(palette.dot),
    pressed: { bg: palette.pressed },
    flag: { fg: palette.flag, bg: covered[0], bold: true },
    mine: { fg: ink, bg: open },
    exploded: { fg: WHITE, bg: 160, bold: true },
    wrongFlag: { fg: BLACK, bg: palette.danger, bold: true },
    cursor: { fg: BLACK, bg: palette.cursor },
    safe: { fg: BLACK, bg: palette.safe, bold: true },
    danger: { fg: BLACK, bg: palette.danger, bold: true },
    cited: { fg: BLACK, bg: palette.cited, bold: true },
    bar: { fg: ink, bg: covered[0] },
    field: { fg: ink, bg: covered[0] },
    selected: { fg: BLACK, bg: palette.cursor, bold: true },
    muted: { fg: MID_GREY },
    key: { bold: true },
  };
}

const dark: Palette = {
  open: 233,
  numbers: [75, 77, 203, 141, 173, 44, 255, 247],
  covered: [238, 240],
  dot: 247,
  ink: 255,
  secondInk: 223,
  pressed: 235,
  flag: 210,
  cursor: 221,
  safe: 114,
  danger: 210,
  cited: 117,
};

const light: Palette = {
  open: 231,
  numbers: [26, 28, 160, 18, 88, 23, 16, 241],
  covered: [153, 117],
  dot: 60,
  ink: 16,
  secondInk: 52,
  pressed: 254,
  flag: 124,
  cursor: 220,
  safe: 77,
  danger: 210,
  cited: 183,
};

export const paletteThemes: Readonly<Record<ThemeName, Theme>> = {
  dark: themeFrom(dark),
  light: themeFrom(light),
  classic: themeFrom({
    ...light,
    open: 253,
    numbers: [21, 22, 124, 18, 52, 23, 16, 239],
    covered: [248, 246],
    dot: 239,
    pressed: 251,
    flag: 88,
    cited: 117,
  }),
  // Blues against yellows and oranges, which red-green colour blindness leaves apart.
  colorblind: themeFrom({
    ...dark,
    numbers: [117, 227, 208, 69, 218, 37, 255, 246],
    flag: 220,
    cursor: 231,
    safe: 75,
    danger: 214,
    cited: 229,
  }),
};

/** For 16 colours. Only the first eight serve as backgrounds on the Linux console. */
export const basicTheme: Theme = {
  numbers: [{ bg: 0 }, ...[12, 10, 9, 13, 11, 14, 15, 7].map((fg) => ({ fg, bg: 0, bold: true }))],
  covered: [
    { fg: 0, bg: 7 },
    { fg: 0, bg: 7 },
  ],
  odds: [
    { fg: 15, bg: 5 },
    { fg: 15, bg: 4 },
  ],
  faintOdds: [
    { fg: 0, bg: 7 },
    { fg: 4, bg: 7 },
  ],
  pressed: { bg: 0 },
  flag: { fg: 1, bg: 7 },
  mine: { fg: 15, bg: 0 },
  exploded: { fg: 15, bg: 1, bold: true },
  wrongFlag: { fg: 15, bg: 5, bold: true },
  cursor: { fg: 0, bg: 3 },
  safe: { fg: 0, bg: 2 },
  danger: { fg: 15, bg: 1, bold: true },
  cited: { fg: 0, bg: 6 },
  bar: { fg: 0, bg: 7 },
  field: { fg: 0, bg: 7 },
  selected: { fg: 0, bg: 3 },
  muted: {},
  key: { bold: true },
};

/** Without colour each state has its own glyph, and reverse video on the board means the cursor. */
const monochromeTheme: Theme = {
  numbers: Array.from({ length: 9 }, () => ({})),
  covered: [{}, {}],
  odds: [{ bold: true }, { bold: true, underline: true }],
  faintOdds: [{}, { underline: true }],
  pressed: {},
  flag: { bold: true },
  mine: {},
  exploded: { bold: true },
  wrongFlag: { bold: true },
  cursor: { inverse: true },
  safe: { bold: true },
  danger: { bold: true },
  cited: { bold: true, underline: true },
  bar: { inverse: true },
  field: { underline: true },
  selected: { inverse: true, bold: true },
  muted: {},
  key: { bold: true },
};

export function themeFor(name: ThemeName, colours: ColourDepth): Theme {
  if (colours === 'palette') return paletteThemes[name];
  return colours === 'basic' ? basicTheme : monochromeTheme;
}
