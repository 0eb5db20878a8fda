import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { binary, environment } from '../support/binary.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

const PAGES = { dark: ['-bg', '#16161c', '-fg', '#e0e0e0'], light: ['-bg', 'white', '-fg', 'black'] };
/** Nothing tells from outside when an xterm has finished drawing, and the pictures are looked at anyway. */
const DRAWING_MS = 1500;
const FRAME_MS = 150;
const LAST_FRAME_MS = 4000;

/** Presses the keys, and saves what the game then shows. */
export function photograph(path, { keys, ...options }) {
  return inTerminal(options, async ({ press, save }) => {
    await press(keys, DRAWING_MS);
    save(path);
  });
}

/** Saves a GIF with a frame for each key. */
export function film(path, { keys, ...options }) {
  return inTerminal(options, async ({ press, save }) => {
    const folder = scratchFolder();
    const frames = keys.map((_, index) => join(folder, `${index}.png`));
    for (const [index, key] of keys.entries()) {
      await press([key], index < keys.length - 1 ? FRAME_MS / 3 : DRAWING_MS);
      save(frames[index]);
    }
    const shownFor = (delayMs, ...shown) => ['-delay', String(delayMs / 10), ...shown];
    const timed = [...shownFor(FRAME_MS, ...frames.slice(0, -1)), ...shownFor(LAST_FRAME_MS, frames.at(-1))];
    execFileSync('convert', [...timed, '+dither', '-layers', 'optimize', path]);
  });
}

/** Runs the game in a real xterm or kitty, on a display of its own. */
async function inTerminal({ home, args, size, page = 'dark', program = 'xterm' }, play) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '2000x1200x24']);
  const [display] = await once(server.stdout, 'data');
  const env = { ...environment(home), DISPLAY: `:${String(display).trim()}` };
  const look = ['-fa', 'DejaVu Sans Mono', '-fs', '11', '-b', '12', '-geometry', size, ...PAGES[page]];
  const [cols, rows] = size.split('x');
  const kittyLook = [
    'remember_window_size=no',
    `initial_window_width=${cols}c`,
    `initial_window_height=${rows}c`,
    'window_padding_width=9',
    'background=#16161c',
  ];
  const options =
    program === 'kitty'
      ? kittyLook.flatMap((option) => ['-o', option])
      : ['-tn', 'xterm-256color', ...look, '-e'];
  const terminal = spawn(program, [...options, process.execPath, binary, ...args], { env });
  try {
    const findWindow = () => spawnSync('xdotool', ['search', '--onlyvisible', '--class', program], { env });
    const window = await until(
      () => String(findWindow().stdout).trim(),
      () => `a window of ${program}`,
    );
    execFileSync('xdotool', ['windowfocus', window], { env });
    await pause(DRAWING_MS);
    await play({
      press(keys, drawingMs) {
        const pace = keys.length > 1 ? ['--delay', '200'] : [];
        execFileSync('xdotool', ['key', ...pace, ...keys], { env });
        return pause(drawingMs);
      },
      save: (path) => execFileSync('import', ['-window', window, '-strip', path], { env }),
    });
    // The game saves as it ends, which must be over before its folder is removed.
    execFileSync('xdotool', ['key', 'q'], { env });
    await once(terminal, 'exit');
  } finally {
    terminal.kill('SIGKILL');
    server.kill();
  }
}
