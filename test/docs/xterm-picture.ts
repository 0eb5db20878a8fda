import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { binary, environment } from '../support/binary.js';
import { until } from '../support/until.js';

const PAGES = { dark: ['-bg', '#16161c', '-fg', '#e0e0e0'], light: ['-bg', 'white', '-fg', 'black'] };
/** Nothing tells from outside when an xterm has finished drawing, and the pictures are looked at anyway. */
const DRAWING_MS = 1500;

/** Runs the game in a real xterm on a display of its own, presses the keys, and saves what it shows. */
export async function photograph(path, { home, args, size, keys, page = 'dark' }) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '2000x1200x24']);
  const [display] = await once(server.stdout, 'data');
  const env = { ...environment(home), DISPLAY: `:${String(display).trim()}` };
  const look = ['-fa', 'DejaVu Sans Mono', '-fs', '11', '-b', '12', '-geometry', size, ...PAGES[page]];
  const command = ['-tn', 'xterm-256color', ...look, '-e', process.execPath, binary, ...args];
  const xterm = spawn('xterm', command, { env });
  try {
    const findWindow = () => spawnSync('xdotool', ['search', '--onlyvisible', '--class', 'xterm'], { env });
    const window = await until(
      () => String(findWindow().stdout).trim(),
      () => 'an xterm',
    );
    execFileSync('xdotool', ['windowfocus', window], { env });
    await pause(DRAWING_MS);
    execFileSync('xdotool', ['key', '--delay', '200', ...keys], { env });
    await pause(DRAWING_MS);
    execFileSync('import', ['-window', window, '-strip', path], { env });
    // The game saves as it ends, which must be over before its folder is removed.
    execFileSync('xdotool', ['key', 'q'], { env });
    await once(xterm, 'exit');
  } finally {
    xterm.kill('SIGKILL');
    server.kill();
  }
}
