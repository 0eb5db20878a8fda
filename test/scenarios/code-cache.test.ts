import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { environment } from '../support/binary.js';
import { copyOfBuild, copyWithoutCache } from '../support/build-copy.js';
import { Player } from '../support/player.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

/** Says on standard error whether V8 was given bytecode that it took. */
const WITNESS = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(...args) { super(...args); console.error(this.cachedDataRejected === false ? 'cached' : 'compiled'); }
};`;

/** Permissions do not bind root, so the install is made to look read-only. */
const READ_ONLY = `const fs = require('node:fs');
const { accessSync } = fs;
fs.accessSync = (path, mode) => {
  if (path.endsWith('dist')) throw new Error('EACCES');
  accessSync(path, mode);
};`;

function versionOf({ binary }, home = scratchFolder(), preload = '') {
  const args = ['--require', scratchFile('witness.cjs', WITNESS + preload), binary, '--version'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: environment(home),
    encoding: 'utf8',
  });
  return [status, stdout.trim(), stderr.trim()];
}

/** Runs --version in a copy of the build, one of whose files has been changed. */
function versionAfter(ending, change) {
  const copy = copyOfBuild();
  const path = copy.fileEnding(ending);
  writeFileSync(path, change(readFileSync(path)));
  return versionOf(copy);
}

const overwrittenAt = (share) => (bytes) => {
  const start = Math.floor(bytes.length * share);
  return bytes.fill(0xa5, start, start + 4000);
};

test('a sound cache is used', () => {
  expect(versionAfter('.cache', (bytes) => bytes)).toEqual([0, version, 'cached']);
});

test.each([
  ['overwritten near its start', overwrittenAt(0.05)],
  ['overwritten in the middle', overwrittenAt(0.5)],
  ['overwritten near its end', overwrittenAt(0.95)],
  ['cut short', (bytes) => bytes.subarray(0, -2000)],
  ['empty', () => ''],
])('a cache that is %s is passed over', (_, damage) => {
  expect(versionAfter('.cache', damage)).toEqual([0, version, 'compiled']);
});

test('a bundle edited to the same length runs as edited', () => {
  const edited = version.replace(/\d/g, '9');
  const edit = (bytes) => bytes.toString().replace(`"${version}"`, `"${edited}"`);
  expect(versionAfter('main.cjs', edit)).toEqual([0, edited, 'compiled']);
});

describe('a build from another version of Node', () => {
  async function playAndQuit({ binary }, home, preload = '') {
    const args = ['--require', scratchFile('preload.cjs', preload), binary];
    const player = new Player(process.execPath, args, { env: environment(home) });
    await player.reads('? help');
    expect(await player.quit()).toBe(0);
  }

  const becomesCached = (...args) => until(() => versionOf(...args)[2] === 'cached');

  test('makes its own cache at its first start on a terminal, and stores nothing else', async () => {
    const [copy, home] = [copyWithoutCache(), scratchFolder()];
    expect(versionOf(copy)).toEqual([0, version, 'compiled']);
    await playAndQuit(copy, home);
    await becomesCached(copy);
    expect(readdirSync(home)).toEqual([]);
  });

  test('replaces bytecode that is whole but that V8 refuses', async () => {
    const copy = copyOfBuild();
    const bundle = readFileSync(copy.fileEnding('main.cjs'));
    writeFileSync(copy.fileEnding('.cache'), Buffer.concat([bundle, Buffer.alloc(2000)]));
    expect(versionOf(copy)).toEqual([0, version, 'compiled']);
    await playAndQuit(copy, scratchFolder());
    await becomesCached(copy);
  });

  test("keeps it in the player's cache folder if the install is read-only", async () => {
    const [copy, home] = [copyWithoutCache(), scratchFolder()];
    await playAndQuit(copy, home, READ_ONLY);
    await becomesCached(copy, home, READ_ONLY);
    expect([readdirSync(home), copy.fileEnding('.cache')]).toEqual([['cache'], undefined]);
  });

  test('plays on if there is nowhere to keep it', async () => {
    await playAndQuit(copyWithoutCache(), scratchFile('not-a-folder', ''), READ_ONLY);
  });
});

test('a read-only install uses the cache that it came with', () => {
  expect(versionOf(copyOfBuild(), scratchFolder(), READ_ONLY)).toEqual([0, version, 'cached']);
});
