import type { Size } from '../../game/geometry.js';
export type ColourDepth = 'none' | 'basic' | 'palette';
export type Background = 'dark' | 'light' | 'unknown';

export interface Capabilities {
  readonly colours: ColourDepth;
  /** The terminal's name promises only 16 colours, but most terminals of that name have 256. */
  readonly mayHavePalette: boolean;
  readonly unicode: boolean;
  readonly background: Background;
  readonly multiplexed: boolean;
  /** The pixels of a character. It is known only where tiles are to be pictures. */
  readonly characterSize?: Size;
}

const MONOCHROME = /^vt\d|-(mono|m\d?)$/;
/** The Linux console, under GNU screen too. */
const CONSOLE = /(^|\.)linux($|[-.\d])/;
const FEW_COLOURS = /^(ansi|cygwin|cons25|rxvt-unicode)$|-(8|16|88)?color$/;
const MODEST_NAMES = /^(xterm|screen|rxvt)$/;

/** Blessed cannot parse current terminfo and ignores `LC_ALL`, so this goes by the environment. */
export function capabilitiesOf(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): Capabilities {
  const term = env.TERM ?? '';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const speaksUtf8 = locale ? /utf-?8/i.test(locale) : platform === 'win32';
  const colours = colourDepth(env, term);
  return {
    colours,
    mayHavePalette: colours === 'basic' && MODEST_NAMES.test(term),
    // The Linux console's fonts have few symbols.
    unicode: speaksUtf8 && !CONSOLE.test(term),
    background: backgroundOf(env.COLORFGBG ?? ''),
    multiplexed: Boolean(env.TMUX || env.STY || env.ZELLIJ) || /^(tmux|screen)/.test(term),
  };
}

/** The variables that turn colour off give way to an option on the command line, as their conventions ask. */
export function withColourAskedFor(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, NO_COLOR: undefined, FORCE_COLOR: undefined };
}

/** On Windows, mouse reports reach Node only from 22.17 and 24.2 on. */
export function mouseReachesNode(platform: NodeJS.Platform, nodeVersion: string): boolean {
  const [major, minor] = nodeVersion.split('.').map(Number);
  return platform !== 'win32' || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

/** Any name not listed is taken for a modern terminal, since all of those have 256 colours. */
function colourDepth(env: NodeJS.ProcessEnv, term: string): ColourDepth {
  const isTurnedOff = env.NO_COLOR || env.FORCE_COLOR === '0' || env.FORCE_COLOR === 'false';
  if (isTurnedOff || MONOCHROME.test(term)) return 'none';
  if (CONSOLE.test(term)) return 'basic';
  const claimsMore = /truecolor|24bit/.test(env.COLORTERM ?? '') || Boolean(env.TMUX);
  if (FEW_COLOURS.test(term)) return claimsMore ? 'palette' : 'basic';
  return MODEST_NAMES.test(term) && !claimsMore && !env.COLORTERM ? 'basic' : 'palette';
}

function backgroundOf(foregroundAndBackground: string): Background {
  if (/;(7|15)$/.test(foregroundAndBackground)) return 'light';
  return foregroundAndBackground.endsWith(';0') ? 'dark' : 'unknown';
}
