import { spawn } from 'node:child_process';
import { chmodSync, existsSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { clockPath } from '../../src/storage/games/companions.js';
import { listGames } from '../../src/storage/games/names.js';
import { isHeld, thisOwner } from '../../src/storage/games/owner.js';
import { BEGUN, fileText, store } from '../support/game-files.js';
import { onCleanUp, scratchFile, scratchFolder } from '../support/scratch.js';
import { hasTool } from '../support/tools.js';

const hasPs = hasTool('ps', ['-p', `${process.pid}`], 'reused process ids');

function isHeldBy(owner, { silentSeconds = 0, clockSilentSeconds } = {}) {
  const folders = foldersFor(scratchFolder());
  const ago = (seconds) => Date.now() / 1000 - seconds;
  store(folders.unfinished, `game.held-by-${owner}`, fileText(BEGUN), ago(silentSeconds));
  if (clockSilentSeconds !== undefined) {
    writeFileSync(clockPath(folders, 'game'), '');
    utimesSync(clockPath(folders, 'game'), ago(clockSilentSeconds), ago(clockSilentSeconds));
  }
  return isHeld(folders, listGames(folders.unfinished)[0]);
}

function start(command, ...args) {
  const child = spawn(command, args);
  onCleanUp(() => child.kill('SIGKILL'));
  return child;
}

const startNode = () => start(process.execPath, '-e', 'setInterval(() => {}, 1000)');

afterEach(() => {
  vi.unstubAllEnvs();
});

test.runIf(existsSync('/proc/self/stat'))('with /proc, a process that reuses an id is not the holder', () => {
  const [pid, startTime] = thisOwner().split('-').map(Number);
  expect([isHeldBy(thisOwner()), isHeldBy(`${pid}-${startTime + 1}`)]).toEqual([true, false]);
});

describe('without a start time in its name', () => {
  test('a game that was last written before this process began is not its own', () => {
    const silentSeconds = process.uptime() + 1;
    expect([isHeldBy(`${process.pid}-0`), isHeldBy(`${process.pid}-0`, { silentSeconds })]).toEqual([
      true,
      false,
    ]);
  });

  test.skipIf(!hasPs)('another program is not the holder', () => {
    expect(isHeldBy(`${start('sleep', '60').pid}-0`)).toBe(false);
  });

  test.skipIf(!hasPs)('a process that began after the last write is not the holder', () => {
    const owner = `${startNode().pid}-0`;
    expect([isHeldBy(owner), isHeldBy(owner, { silentSeconds: 15 })]).toEqual([true, false]);
  });

  test.skipIf(!hasPs).each([
    ['frees the game', 'S+', false],
    ['does not free it if the holder is stopped', 'T', true],
  ])('a long silence %s', (_, state, held) => {
    const owner = `${startNode().pid}-0`;
    const ps = scratchFile('ps', `#!/bin/sh\necho '${state} 1-02:03:04 node minesweeper-tui'`);
    chmodSync(ps, 0o755);
    vi.stubEnv('PATH', dirname(ps));
    expect(isHeldBy(owner, { silentSeconds: 90_000 })).toBe(held);
  });

  test('without ps too, the clock file shows whether the holder lives', () => {
    const owner = `${startNode().pid}-0`;
    vi.stubEnv('PATH', scratchFolder());
    const held = [6, 60].map((clockSilentSeconds) =>
      isHeldBy(owner, { silentSeconds: 3600, clockSilentSeconds }),
    );
    expect(held).toEqual([true, false]);
  });
});
