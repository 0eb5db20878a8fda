// Run by .ci/on-windows, which fetches Node for Windows and sets wine up.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { binary, environment } from '../support/binary.js';
import { PseudoTerminal } from '../support/pseudo-terminal.js';
import { folderWith, scratchFile, scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';
import { wonReplay } from '../support/won-replay.js';

const { WINDOWS_NODE, WINEPREFIX, WINEDEBUG } = process.env;
const onDriveZ = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** wine makes a Windows console of a terminal, but no Windows pipe of a Unix one. */
function start(home, ...args) {
  const env = environment(onDriveZ(home), { WINEPREFIX, WINEDEBUG });
  return new PseudoTerminal('wine', [WINDOWS_NODE, onDriveZ(binary), ...args], { env, cols: 200, rows: 100 });
}

/** wine takes the terminal over only at the first read, and garbles a line that is typed before that. */
async function answer(terminal, prompt, line) {
  await terminal.reads(prompt);
  await until(() => execFileSync('stty', ['--file', terminal.process.ptsName]).includes('-icanon'));
  terminal.type(`${line}\r`);
}

async function printedBy(home, ...args) {
  const terminal = start(home, ...args);
  expect(await terminal.exits(), terminal.text).toBe(0);
  return terminal.text;
}

test('--version answers', async () => {
  expect(await printedBy(scratchFolder(), '--version')).toContain(version);
});

test('a plain game is played, resumed and won, and stands in the statistics', async () => {
  const home = scratchFolder();
  const board = onDriveZ(scratchFile('board.txt', '*..\n...\n..*'));
  const first = start(home, '--plain', '--board', board);
  await answer(first, 'Pick a spot', '1 3');
  await answer(first, 'Opened 4 cells', 'hint');
  await answer(first, /is safe|best guess/, 'quit');
  expect(await first.exits()).toBe(0);
  expect(await printedBy(home, 'stats')).toContain('unfinished');

  const second = start(home, 'resume', '--plain');
  await answer(second, 'Pick a spot', '3 1');
  await answer(second, /You Win!.*quit:/, 'quit');
  expect(await second.exits()).toBe(0);
  const printed = await printedBy(home, 'stats', '--json');
  expect(JSON.parse(printed.replaceAll('\n', '')).games).toMatchObject([{ outcome: 'won', resumed: true }]);
});

test('a pattern that no shell has expanded finds its files, in any case, and so does a folder', async () => {
  const folder = scratchFolder();
  for (const name of ['a.txt', 'b.TXT']) writeFileSync(join(folder, name), '*..\n...\n..*');
  for (const path of [`${folder}/*.txt`, folder]) {
    const printed = await printedBy(scratchFolder(), 'analyze', onDriveZ(path));
    expect(printed).toMatch(/\\a\.txt.*3BV 2.*\\b\.TXT.*3BV 2.*Summary: 2 boards/s);
  }
});

test('replays are imported by a pattern, and then by merging that store', async () => {
  const [home, replays] = [
    scratchFolder(),
    folderWith({ 'a.avf': wonReplay(1000), 'b.avf': wonReplay(2000) }),
  ];
  expect(await printedBy(home, 'import', onDriveZ(`${replays}/*.avf`))).toContain('Imported 2 games');
  expect(await printedBy(scratchFolder(), 'import', onDriveZ(home))).toContain('Imported 2 games');
});
