import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { binary, environment } from '../support/binary.js';
import { BEGUN, fileText, store } from '../support/game-files.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { hasTool } from '../support/tools.js';
import { hasUnixShell } from '../support/unix.js';

const BOARD = '*.........\n'.repeat(20);
const OLD = 'precious\n'.repeat(15);
const LIMIT = 'prlimit --fsize=100';

/** In the script, `game` exports a board of 220 bytes. */
function inShell(folder, script, { prefix = '', home = scratchFolder(), source } = {}) {
  const env = environment(home, { SOURCE: source ?? scratchFile('board.txt', BOARD) });
  const command = `${prefix} "${process.execPath}" "${binary}" export "$SOURCE" --format ${source ? 'mine' : 'text'}`;
  return spawnSync('bash', ['--norc', '-c', script.replace('game', command)], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
}

const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

const folderWith = (prepare) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'old'), OLD);
  prepare?.(join(folder, 'old'), join(folder, 'out'));
  return folder;
};

describe.skipIf(!hasTool('prlimit', ['--version'], 'failing exports'))('an export that fails', () => {
  test.each([
    ['a new file', '--output out'],
    ['a new file, with --force', '--output out --force'],
    ['an old file', '--output old --force'],
    ['a symbolic link', '--output out --force', symlinkSync],
    ['a hard link', '--output out --force', linkSync],
  ])('into %s leaves the folder as it was', (_, options, prepare) => {
    const folder = folderWith(prepare);
    const before = contentsOf(folder);
    const { status, stderr } = inShell(folder, `game ${options}`, { prefix: LIMIT });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^(out|old): File too large\.\n$/)]);
    expect(contentsOf(folder)).toEqual(before);
  });

  test('costs a ranked game nothing', () => {
    const home = scratchFolder();
    const { unfinished } = foldersFor(home);
    store(unfinished, 'live', fileText(BEGUN));
    const before = contentsOf(unfinished);
    expect(inShell(home, 'game --output missing/out', { home, source: 'live' }).status).toBe(1);
    expect(contentsOf(unfinished)).toEqual(before);
  });
});

describe.runIf(hasUnixShell)('an export', () => {
  test.each([
    ['symbolic', symlinkSync],
    ['hard', linkSync],
  ])('goes through a %s link, and keeps the permissions', (_, link) => {
    const folder = folderWith(link);
    chmodSync(join(folder, 'old'), 0o662);
    expect(inShell(folder, 'game --output out --force').status).toBe(0);
    expect(contentsOf(folder)).toEqual({ old: BOARD, out: BOARD });
    expect(statSync(join(folder, 'old')).mode & 0o777).toBe(0o662);
  });

  test('makes the file that a link leads to, but only with --force', () => {
    const folder = folderWith((_, out) => symlinkSync('new', out));
    expect(inShell(folder, 'game --output out').stderr).toContain('--force');
    expect(inShell(folder, 'game --output out --force').status).toBe(0);
    expect(contentsOf(folder)).toEqual({ old: OLD, new: BOARD, out: BOARD });
  });

  test('goes into a pipe, which stays one', () => {
    const folder = folderWith((_, out) => execFileSync('mkfifo', [out]));
    expect(inShell(folder, 'game --output out --force & cat out; wait').stdout).toBe(BOARD);
    expect(lstatSync(join(folder, 'out')).isFIFO()).toBe(true);
  });

  test('goes into a file that the shell holds open', () => {
    const folder = folderWith();
    inShell(folder, '{ game --output /dev/stdout --force; echo end; } >> out');
    expect(contentsOf(folder).out).toBe(`${BOARD}end\n`);
  });
});
