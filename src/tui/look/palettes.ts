import type { ThemeName } from '../../storage/preferences.js';
import { GROUP_ROLES, NUMBER_ROLES, type Role } from '../../wording/explanations/stage.js';
import type { Style } from '../terminal/canvas.js';
import type { RoleStyles } from './theme.js';

/** Indices into xterm's 256 colours. A pair of colours is a tile's and its second shade. */
export interface Palette {
  readonly ground: number;
  readonly open: readonly [number, number];
  readonly numbers: readonly number[];
  readonly faded: number;
  readonly dimmed: number;
  readonly ruler: readonly [plain: number, lit: number];
  readonly covered: readonly [number, number];
  /** On a covered cell: its dot, and any text. */
  readonly dot: number;
  readonly ink: number;
  readonly flag: readonly [pole: number, tile: number];
  readonly cloth: number;
  readonly mine: readonly [ink: number, tile: number];
  readonly cursor: number;
  readonly safe: number;
  readonly danger: number;
  readonly cited: number;
  /** The first number of an explanation, which must not look like a covered cell. */
  readonly firstNumber: number;
  readonly heat: readonly number[];
  readonly ripple: readonly number[];
  readonly win: readonly number[];
}

export const BLACK = 16;
export const WHITE = 231;

const dark: Palette = {
  ground: 233,
  open: [235, 234],
  numbers: [75, 114, 203, 141, 215, 44, 255, 248],
  faded: 242,
  dimmed: 238,
  ruler: [246, 221],
  covered: [67, 68],
  dot: 153,
  ink: BLACK,
  flag: [BLACK, 253],
  cloth: 160,
  mine: [254, 239],
  cursor: 221,
  safe: 114,
  danger: 203,
  cited: 117,
  firstNumber: 117,
  heat: [151, 187, 223, 216, 209],
  ripple: [60, 239, 237],
  win: [34, 28, 22],
};

const light: Palette = {
  ...dark,
  ground: 253,
  open: [231, 255],
  numbers: [26, 22, 160, 55, 88, 23, 16, 241],
  faded: 246,
  dimmed: 251,
  ruler: [239, 19],
  covered: [111, 75],
  dot: 25,
  flag: [BLACK, 223],
  mine: [WHITE, 238],
  cursor: 220,
  safe: 77,
  cited: 183,
  firstNumber: 87,
  ripple: [153, 189, 195],
  win: [120, 157, 194],
};

export const palettes: Readonly<Record<ThemeName, Palette>> = {
  dark,
  light,
  classic: {
    ...light,
    ground: 251,
    open: [254, 253],
    numbers: [21, 22, 124, 18, 52, 23, 16, 239],
    dimmed: 252,
    flag: [BLACK, 249],
    covered: [247, 245],
    dot: 239,
    ripple: [249, 251, 252],
    cited: 117,
  },
  // Blues against yellows and oranges, which red-green colour blindness leaves apart.
  colorblind: {
    ...dark,
    numbers: [117, 227, 208, 69, 218, 37, 255, 247],
    covered: [245, 247],
    dot: 236,
    flag: [BLACK, 214],
    cloth: BLACK,
    cursor: WHITE,
    safe: 75,
    danger: 202,
    cited: 229,
    heat: [153, 189, 230, 222, 215],
    win: [33, 26, 24],
  },
};

/** As on the desktop, only their bevels tell the classic tiles apart. */
const CLASSIC_PICTURES: Partial<Palette> = {
  open: [250, 250],
  covered: [250, 250],
  flag: [BLACK, 250],
  mine: [BLACK, 250],
  ground: 250,
  numbers: [21, 28, 196, 18, 88, 30, BLACK, 243],
  faded: 244,
  dimmed: 248,
  cloth: 196,
  ripple: [254, 253, 251],
};

/** A drawn flag or mine is plain enough without a tile of its own colour. */
export function picturePalette(name: ThemeName): Palette {
  const palette = palettes[name];
  if (name === 'classic') return { ...palette, ...CLASSIC_PICTURES };
  return name === 'colorblind'
    ? palette
    : { ...palette, flag: [BLACK, palette.covered[0]], mine: [BLACK, 248] };
}

const CUBE_START = 16;
const GREYS_START = 232;
const GREYS_TO_A_SHADE = 4;

/** The red, green and blue of one of the 240 colours that every terminal gives the same values. */
export function rgbOf(colour: number): number[] {
  if (colour >= GREYS_START) return Array(3).fill(8 + 10 * (colour - GREYS_START));
  const levels = [36, 6, 1].map((step) => Math.floor((colour - CUBE_START) / step) % 6);
  return levels.map((level) => (level === 0 ? 0 : 55 + 40 * level));
}

/** The next darker shade of one of the 256 colours. */
export function darker(colour: number): number {
  if (colour >= GREYS_START) return Math.max(GREYS_START, colour - GREYS_TO_A_SHADE);
  const isLit = (step: number): boolean => Math.floor((colour - CUBE_START) / step) % 6 > 0;
  return [36, 6, 1].filter(isLit).reduce((shade, step) => shade - step, colour);
}

/** Numbers are pale and groups of covered cells deep, so that the two never look alike. */
export function paletteRoles(palette: Palette): RoleStyles {
  const pale = (bg: number): Style => ({ fg: BLACK, bg, bold: true });
  const deep = (bg: number): Style => ({ fg: WHITE, bg, bold: true });
  return {
    ...stylesFor(NUMBER_ROLES, (nth) => pale([palette.firstNumber, 183, 215, 43, 211, 143, 180, 147][nth])),
    ...stylesFor(GROUP_ROLES, (nth) => deep([30, 130, 26, 64, 125, 94, 55, 240][nth])),
    area: pale(187),
    broken: deep(160),
    'known-mine': pale(217),
    'known-safe': pale(palette.heat[0]),
    'if-mine': pale(226),
    'if-safe': pale(51),
    'would-be-mine': pale(213),
    'would-be-safe': pale(229),
    'supposed-mine': deep(90),
    'supposed-safe': deep(58),
    safe: pale(palette.safe),
    mine: pale(palette.danger),
    guess: pale(palette.cited),
  };
}

/** With few colours or none, letters tell the numbers and the groups apart. */
export function fewRoles(styles: Record<'number' | 'group' | 'safe' | 'mine', Style>): RoleStyles {
  const { number, group, safe, mine } = styles;
  return {
    ...stylesFor(NUMBER_ROLES, () => number),
    ...stylesFor(GROUP_ROLES, () => group),
    area: number,
    broken: mine,
    'if-mine': mine,
    'if-safe': safe,
    'would-be-mine': mine,
    'would-be-safe': safe,
    'known-mine': mine,
    'known-safe': safe,
    'supposed-mine': mine,
    'supposed-safe': safe,
    safe,
    mine,
    guess: number,
  };
}

function stylesFor<Name extends Role>(
  roles: readonly Name[],
  styleOf: (nth: number) => Style,
): Record<Name, Style> {
  return Object.fromEntries(roles.map((role, nth) => [role, styleOf(nth)])) as Record<Name, Style>;
}
