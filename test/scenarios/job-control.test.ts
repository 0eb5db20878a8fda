import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { binary, environment } from '../support/binary.js';
import { homeWithRankedGame } from '../support/front-ends.js';
import { Player } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';

/** As on macOS, where a read of no bytes returns at once, in the background too. */
const EMPTY_READS_RETURN = `const fs = require('node:fs');
const { readvSync } = fs;
fs.readvSync = (file, buffers) => (buffers.some(({ length }) => length > 0) ? readvSync(file, buffers) : 0);`;

describe.runIf(hasUnixShell).each([
  ['the full screen', '', 'q'],
  ['plain mode', '--plain', 'quit\r'],
])('after Ctrl-Z in %s', (_, option, quit) => {
  async function stoppedGame() {
    const home = homeWithRankedGame();
    const NODE_OPTIONS = `--require ${scratchFile('empty-reads.cjs', EMPTY_READS_RETURN)}`;
    const env = environment(home, { PS1: 'ready>', HISTFILE: '', NODE_OPTIONS });
    const shell = new Player('bash', ['--norc', '-i'], { env, cols: 200, rows: 50 });
    shell.type(`set -b; '${process.execPath}' '${binary}' resume ${option}\r`);
    await shell.reads(/Paused|Pick a spot/);
    shell.press('C-z');
    await shell.reads(/Stopped.*ready>/);
    return { shell, files: () => readdirSync(join(home, 'unfinished')) };
  }

  test('kill ends the job and puts the game away, even with the next command already typed', async () => {
    const { shell, files } = await stoppedGame();
    shell.type('kill %1; until ! kill -0 %1; do sleep 0.05; done 2>/dev/null\recho ended-$?\r');
    await shell.reads('ended-0');
    expect(files()).toEqual(['game.jsonl']);
  });

  test('bg leaves it waiting for the terminal, where kill still ends it', async () => {
    const { shell } = await stoppedGame();
    shell.type('bg\r');
    await shell.reads(/Stopped.*bg.*Stopped/);
    shell.type('kill %1\r');
    await shell.reads(/Terminated|Exit 143/);
  });

  test('fg plays on, after bg too', async () => {
    const { shell, files } = await stoppedGame();
    shell.type('bg\r');
    await shell.reads(/Stopped.*bg.*Stopped/);
    shell.type('fg; echo code-$?\r');
    await shell.reads(option ? /fg;.*resume --plain/ : 'Paused');
    shell.type(quit);
    await shell.reads('code-0');
    expect(files()).toEqual(['game.jsonl']);
  });
});
