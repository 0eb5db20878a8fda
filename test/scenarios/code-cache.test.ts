import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { environment } from '../support/binary.js';
import { copyOfBuild, copyWithoutCache } from '../support/build-copy.js';
import { Player } from '../support/player.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

/** Says on standard error whether V8 was given bytecode that it took. */
const WITNESS = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(...args) { super(...args); console.error(this.cachedDataRejected === false ? 'cached' : 'compiled'); }
};`;

function versionOf({ binary }) {
  const args = ['--require', scratchFile('witness.cjs', WITNESS), binary, '--version'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: environment(scratchFolder()),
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

test('a build from another version of Node plays, and leaves no file or process behind', async () => {
  const [copy, home] = [copyWithoutCache(), scratchFolder()];
  const noProcesses = "require('node:child_process').ChildProcess.prototype.spawn = () => process.exit(9);";
  const args = ['--require', scratchFile('no-processes.cjs', noProcesses), copy.binary];
  const player = new Player(process.execPath, args, { env: environment(home) });
  await player.reads('? help');
  expect(await player.quit()).toBe(0);
  expect([readdirSync(home), copy.fileEnding('.cache')]).toEqual([[], undefined]);
});
