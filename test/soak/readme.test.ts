import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { environment } from '../support/binary.js';
import { commandsIn } from '../support/manual.js';
import { Player } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { hasTool } from '../support/tools.js';

const INSTALL_MS = 300_000;

describe.each([
  ['zsh', ['--no-rcs', '-i']],
  ['bash', ['--norc', '-i']],
])('pasted into interactive %s in a fresh clone', (name, args) => {
  test.runIf(hasTool(name, ['--version'], `the README in ${name}`))(
    "the README's first command plays the brief's game",
    async () => {
      const clone = scratchFolder();
      execFileSync('git', ['clone', '--quiet', '.', clone]);
      const env = { ...process.env, ...environment(scratchFolder(), { PS1: 'ready>', HISTFILE: '' }) };
      const shell = new Player(name, args, { env });
      shell.type(`cd '${clone}'; echo moved-$?\r`);
      await shell.reads('moved-0 ready>');

      shell.type(`\x1b[200~${commandsIn('README.md')[0]}\x1b[201~\r`);
      await shell.waitFor(() => shell.shows(/Height|moved-0 ready>.*ready>/), 'the install', INSTALL_MS);
      expect(shell.text).toMatch(/> Height/);
      shell.type('6\r7\r');
      await shell.sees({ board: Array(6).fill('.......'), mines: 10 });
      shell.press('enter');
      await shell.waitFor(() => shell.open > 0);
      shell.press('q');
      await shell.waitFor(() => !shell.isFullScreen && shell.shows(/ready> $/));
    },
    2 * INSTALL_MS,
  );
});
