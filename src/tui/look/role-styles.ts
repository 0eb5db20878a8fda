import type { Role } from '../../wording/explanations/stage.js';
import type { Style } from '../terminal/canvas.js';
import { BLACK, type Palette, WHITE } from './palettes.js';

type RoleStyles = Readonly<Record<Role, Style>>;

/** Numbers are pale and groups of covered cells deep, so that the two never look alike. */
export function paletteRoles(palette: Palette): RoleStyles {
  const pale = (bg: number): Style => ({ fg: BLACK, bg, bold: true });
  const deep = (bg: number): Style => ({ fg: WHITE, bg, bold: true });
  const [flagInk, flagTile] = palette.flag;
  return {
    'number-a': pale(palette.firstNumber),
    'number-b': pale(183),
    'number-c': pale(216),
    'number-d': pale(218),
    'group-x': deep(30),
    'group-y': deep(130),
    'group-z': deep(127),
    area: pale(187),
    'known-mine': { fg: flagInk, bg: flagTile, bold: true },
    'known-safe': pale(palette.heat[0]),
    'supposed-mine': pale(224),
    'supposed-safe': pale(194),
    safe: pale(palette.safe),
    mine: pale(palette.danger),
    guess: pale(palette.cited),
  };
}

/** With few colours or none, letters tell the numbers and the groups apart. */
export function fewRoles(styles: Record<'number' | 'group' | 'safe' | 'mine', Style>): RoleStyles {
  const { number, group, safe, mine } = styles;
  return {
    'number-a': number,
    'number-b': number,
    'number-c': number,
    'number-d': number,
    'group-x': group,
    'group-y': group,
    'group-z': group,
    area: number,
    'known-mine': mine,
    'known-safe': safe,
    'supposed-mine': mine,
    'supposed-safe': safe,
    safe,
    mine,
    guess: number,
  };
}
