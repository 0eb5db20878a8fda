import type { Intent, Launch } from '../session/launch.js';
import type { DisplayOptions } from './options.js';

export function isAtTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

export function wantsPlain(options: DisplayOptions): boolean {
  return Boolean(options.plain) || !options.grid || !isAtTerminal() || process.env.TERM === 'dumb';
}

export function launchOf(intent: Intent, options: DisplayOptions): Launch {
  return {
    intent,
    plain: wantsPlain(options),
    grid: options.grid,
    ascii: Boolean(options.ascii),
    mouse: options.mouse,
    theme: options.theme,
  };
}
