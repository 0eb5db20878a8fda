export type ColourDepth = 'none' | 'basic' | 'palette';

export interface Capabilities {
  readonly colours: ColourDepth;
  readonly unicode: boolean;
  readonly lightBackground: boolean;
  readonly multiplexed: boolean;
}

/** Any other name is taken for a modern terminal, since all of those have 256 colours. */
const BASIC_TERMINALS = /^(linux|xterm|screen|rxvt|ansi|cygwin|cons25)(-(16)?color)?$/;
const MONOCHROME_TERMINALS = /^vt\d|-mono$/;

/** Blessed cannot parse current terminfo and ignores `LC_ALL`, so this goes by the environment. */
export function capabilitiesOf(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): Capabilities {
  const term = env.TERM ?? '';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const speaksUtf8 = locale ? /utf-?8/i.test(locale) : platform === 'win32';
  return {
    colours: colourDepth(env, term),
    // The Linux console's fonts have no flag or mine.
    unicode: speaksUtf8 && term !== 'linux',
    lightBackground: /;(7|15)$/.test(env.COLORFGBG ?? ''),
    multiplexed: Boolean(env.TMUX) || /^(tmux|screen)/.test(term),
  };
}

function colourDepth(env: NodeJS.ProcessEnv, term: string): ColourDepth {
  if (env.NO_COLOR || MONOCHROME_TERMINALS.test(term)) return 'none';
  const claimsMore = term !== 'linux' && Boolean(env.COLORTERM || env.TMUX);
  return BASIC_TERMINALS.test(term) && !claimsMore ? 'basic' : 'palette';
}
