// Run by the build. It starts a game on a pretend terminal and saves the bytecode, which then holds just what
// start-up needs: a cache of everything is twice the size.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { BUNDLE, CACHE, cacheOf, runBundle } from '../src/code-cache.js';

const TIME_LIMIT_MS = 30_000;

setTimeout(() => process.exit(1), TIME_LIMIT_MS);

const home = mkdtempSync(join(tmpdir(), 'minesweeper-tui-'));
Object.assign(process.env, { MINESWEEPER_TUI_HOME: home, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' });

const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => {} });
// What a terminal answers to the game's questions.
keyboard.write('\x1b[1;2R\x1b]11;rgb:0000/0000/0000\x07\x1b[?1;2c');
// The brief's board and then Expert, which between them use both layouts.
const keysAfterEachFrame = ['\r', 's', 'e', '\r', 'q'];
let hasDrawn = false;
const screen = new Writable({
  write: (text: Buffer, _encoding, done) => {
    hasDrawn ||= text.includes('Minesweeper');
    if (hasDrawn) setImmediate(() => keyboard.write(keysAfterEachFrame.shift() ?? ''));
    done();
  },
});
Object.defineProperties(process, {
  stdin: { value: keyboard },
  stdout: { value: Object.assign(screen, { isTTY: true }) },
});

const bundle = readFileSync(BUNDLE);
const script = runBundle(bundle);
process.on('exit', () => {
  rmSync(home, { recursive: true, force: true });
  writeFileSync(CACHE, cacheOf(bundle, script.createCachedData()));
});
