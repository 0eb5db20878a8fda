import type { Launch, Opening } from '../session/launch.js';
import type { DisplayOptions } from './options.js';

export function isAtTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

export function wantsPlain(options: DisplayOptions): boolean {
  return Boolean(options.plain) || !isAtTerminal() || process.env.TERM === 'dumb';
}

export function launchOf(opening: Opening, options: DisplayOptions): Launch {
  return {
    opening,
    plain: wantsPlain(options),
    ascii: Boolean(options.ascii),
    mouse: options.mouse,
    theme: options.theme,
  };
}
