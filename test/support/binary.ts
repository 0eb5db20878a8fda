import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './scratch.js';
import { seedingOptions } from './seeds.js';

/** `MINESWEEPER_TUI_BINARY` points the scenarios at an installed copy. */
export const binary =
  process.env.MINESWEEPER_TUI_BINARY ??
  fileURLToPath(new URL('../../bin/minesweeper-tui.cjs', import.meta.url));

/** Nothing of the developer's own terminal or data leaks in. */
export function environment(home, overrides = {}) {
  return {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    MINESWEEPER_TUI_HOME: home,
    ...overrides,
  };
}

/** Runs the binary on pipes. */
export function run(args, { input = '', home = scratchFolder(), encoding = 'utf8', env } = {}) {
  const options = { input, env: environment(home, env), maxBuffer: 1 << 28, timeout: 50_000 };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...seedingOptions(), binary, ...args],
    options,
  );
  return { status, stdout: encoding ? stdout.toString(encoding) : stdout, stderr: stderr.toString() };
}

export const runJson = (args, options) => jsonPrinted(run(args, options));

export function jsonPrinted({ status, stdout, stderr }) {
  if (status !== 0) throw new Error(`Exit code ${status}: ${stderr}`);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
