import type { ThemeName } from '../../storage/preferences.js';
import type { Style } from '../terminal/canvas.js';
import type { Background, ColourDepth } from '../terminal/capabilities.js';
import { BLACK, fewRoles, type Palette, paletteRoles, palettes, picturePalette, WHITE } from './palettes.js';
import type { PageStyles, Theme, TileStyles } from './theme.js';

const BOLD: Style = { bold: true };
const BLAST = 196;
const LOSS = 160;

const strong = (fg: number, bg: number): Style => ({ fg, bg, bold: true });

function tilesFrom(palette: Palette): TileStyles {
  const [open, secondOpen] = palette.open;
  const numbers = [{ bg: open }, ...palette.numbers.map((fg) => strong(fg, open))];
  const faded = { fg: palette.faded, bg: open };
  const covered = { fg: palette.dot, bg: palette.covered[0] };
  return {
    ground: { fg: palette.ruler[0], bg: palette.ground },
    litRuler: strong(palette.ruler[1], palette.ground),
    numbers,
    faded,
    covered,
    dimmed: { fg: palette.faded, bg: palette.dimmed },
    secondShades: new Map([
      ...[...numbers, faded].map((style): [Style, Style] => [style, { ...style, bg: secondOpen }]),
      [covered, { ...covered, bg: palette.covered[1] }],
    ]),
    pressed: { bg: open },
    flag: strong(...palette.flag),
    cloth: palette.cloth,
    question: strong(palette.ink, covered.bg),
    mine: strong(...palette.mine),
    exploded: strong(BLACK, BLAST),
    wrongFlag: strong(BLACK, palette.heat[4]),
    cursor: strong(BLACK, palette.cursor),
    safe: strong(BLACK, palette.safe),
    danger: strong(BLACK, palette.danger),
    cited: strong(BLACK, palette.cited),
    roles: paletteRoles(palette),
    heat: palette.heat.map((bg) => ({ fg: BLACK, bg })),
    waves: { ripple: palette.ripple, blast: [226, 208, 124], win: palette.win },
    won: strong(BLACK, palette.safe),
    lost: strong(WHITE, LOSS),
    field: { fg: palette.ink, bg: covered.bg },
    selected: strong(BLACK, palette.cursor),
  };
}

/** Where the background is unknown, the tones are ones that read on black and white alike. */
const pages: Readonly<Record<Background, PageStyles>> = {
  dark: {
    key: BOLD,
    muted: { fg: 246 },
    rule: { fg: 240 },
    lit: { fg: 221 },
    good: { fg: 114 },
    bad: { fg: 210, bold: true },
  },
  light: {
    key: BOLD,
    muted: { fg: 242 },
    rule: { fg: 250 },
    lit: { fg: 25, bold: true },
    good: { fg: 28 },
    bad: { fg: 160, bold: true },
  },
  unknown: { key: BOLD, muted: { fg: 243 }, rule: { fg: 243 }, lit: BOLD, good: { fg: 34 }, bad: BOLD },
};

/**
 * For 16 colours. Only the first eight serve as backgrounds on the Linux console, and bold brightens
 * them as text. No blue reads on black, so the 1 is cyan.
 */
const basicTheme: Theme = {
  ground: { fg: 7, bg: 0 },
  litRuler: strong(11, 0),
  numbers: [{ bg: 0 }, ...[14, 10, 9, 13, 11, 6, 15, 7].map((fg) => ({ fg, bg: 0 }))],
  faded: { fg: 8, bg: 0 },
  covered: { fg: 0, bg: 7 },
  dimmed: { fg: 0, bg: 7 },
  secondShades: new Map(),
  pressed: { bg: 0 },
  flag: strong(15, 1),
  cloth: 15,
  question: { fg: 0, bg: 7 },
  mine: strong(15, 4),
  exploded: { fg: 0, bg: 3 },
  wrongFlag: strong(15, 5),
  cursor: { fg: 0, bg: 3 },
  safe: { fg: 0, bg: 2 },
  danger: strong(15, 1),
  cited: { fg: 0, bg: 6 },
  roles: fewRoles({
    number: { fg: 0, bg: 6 },
    group: strong(15, 4),
    safe: { fg: 0, bg: 2 },
    mine: strong(15, 1),
  }),
  heat: [
    { fg: 0, bg: 6 },
    { fg: 0, bg: 6 },
    { fg: 15, bg: 4 },
    { fg: 15, bg: 5 },
    { fg: 15, bg: 5 },
  ],
  waves: { ripple: [4, 4, 4], blast: [3, 1, 1], win: [2, 2, 2] },
  won: { fg: 0, bg: 2 },
  lost: strong(15, 1),
  field: { fg: 0, bg: 7 },
  selected: { fg: 0, bg: 3 },
  key: BOLD,
  muted: {},
  rule: {},
  lit: { bold: true, underline: true },
  good: { fg: 2 },
  bad: BOLD,
};

const PLAIN: Style = {};

/** Without colour each state has its own glyph, and reverse video on the board means the cursor. */
const monochromeTheme: Theme = {
  ground: PLAIN,
  litRuler: BOLD,
  numbers: Array(9).fill(PLAIN),
  faded: PLAIN,
  covered: PLAIN,
  dimmed: PLAIN,
  secondShades: new Map(),
  pressed: PLAIN,
  flag: BOLD,
  cloth: undefined,
  question: BOLD,
  mine: PLAIN,
  exploded: BOLD,
  wrongFlag: BOLD,
  cursor: { inverse: true },
  safe: BOLD,
  danger: BOLD,
  cited: { bold: true, underline: true },
  roles: fewRoles({
    number: { bold: true, underline: true },
    group: BOLD,
    safe: BOLD,
    mine: BOLD,
  }),
  heat: Array(5).fill(PLAIN),
  waves: { ripple: [], blast: [], win: [] },
  won: { inverse: true, bold: true },
  lost: { inverse: true, bold: true },
  field: { underline: true },
  selected: { inverse: true, bold: true },
  key: BOLD,
  muted: PLAIN,
  rule: PLAIN,
  lit: BOLD,
  good: BOLD,
  bad: BOLD,
};

const made = new Map<string, Theme>();

/** Returns the same object for the same arguments, so that styles can be compared by identity. */
export function themeFor(
  name: ThemeName,
  colours: ColourDepth,
  background: Background,
  inPictures = false,
): Theme {
  if (colours !== 'palette') return colours === 'basic' ? basicTheme : monochromeTheme;
  const key = `${name} ${background} ${inPictures}`;
  const theme = made.get(key) ?? {
    ...tilesFrom(inPictures ? picturePalette(name) : palettes[name]),
    ...pages[background],
  };
  made.set(key, theme);
  return theme;
}
