import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { filesAt, isPattern, readFound } from '../../src/sources/patterns.js';
import { run, runJson } from '../support/binary.js';
import { buildAvf, expertReplay, smallReplay } from '../support/binary-files.js';
import { folderWith, scratchFolder } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';
import { wonReplay } from '../support/won-replay.js';

const NAMES = ['a.avf', 'b.avf', 'b.txt', '[ab].txt', '.c.avf', 'Exp (2).avf', '[old] (1)/x/d.avf'];

test.each([
  ['*.avf', ['Exp (2).avf', 'a.avf', 'b.avf']],
  ['?.*', ['a.avf', 'b.avf', 'b.txt']],
  ['[ab].avf', ['a.avf', 'b.avf']],
  ['[!a]*.avf', ['Exp (2).avf', 'b.avf']],
  ['[^a].avf', ['b.avf']],
  ['[ab].txt', ['[ab].txt']],
  ['Exp (2)*', ['Exp (2).avf']],
  ['[old] (1)/*/*.avf', ['[old] (1)/x/d.avf']],
  ['*old*', ['[old] (1)/x/d.avf']],
  ['**/[ad].avf', ['[old] (1)/x/d.avf', 'a.avf']],
  ['[old] (1)/**', ['[old] (1)/x/d.avf']],
])('%s stands for %j', (pattern, files) => {
  const root = folderWith(Object.fromEntries(NAMES.map((name) => [name, ''])));
  expect(filesAt(join(root, pattern)).map((path) => relative(root, path))).toEqual(files);
});

test.runIf(hasUnixShell)(
  '** follows no link to a folder, though * and a link to a file work as in a shell',
  () => {
    const root = folderWith({ 'b/a.avf': '' });
    for (const link of ['b/up', 'b/round']) symlinkSync('..', join(root, link));
    symlinkSync('b', join(root, 'c'));
    symlinkSync('b/a.avf', join(root, 'd.avf'));
    const found = (pattern) => filesAt(join(root, pattern)).map((path) => relative(root, path));
    expect([found('**/*.avf'), found('*/*.avf')]).toEqual([
      ['b/a.avf', 'd.avf'],
      ['b/a.avf', 'c/a.avf'],
    ]);
  },
);

test.runIf(process.platform === 'linux')('files and folders whose names are not UTF-8 are read', () => {
  const root = scratchFolder();
  const inRoot = (name) => Buffer.concat([Buffer.from(root), Buffer.from(`/${name}`, 'latin1')]);
  mkdirSync(inRoot('caf\xe9'));
  for (const [name, timeMs] of [
    ['\xb0\xa1', 1000],
    ['\xb0\xa2', 2000],
  ])
    writeFileSync(inRoot(`caf\xe9/${name}.avf`), wonReplay(timeMs));
  // The last is how Node gives such a name when a shell passes it.
  for (const name of ['', '**/*.avf', 'caf\ufffd/\ufffd\ufffd.avf'])
    expect(runJson(['import', '--json', join(root, name)])).toEqual([
      { imported: 2, duplicates: 0, skipped: 0 },
    ]);
  expect(run(['analyze', root]).stdout).toContain('Summary: 2 games.');
});

test('a ZIP is told to be unpacked', () => {
  const root = folderWith({ 'replays.zip': 'PK\x03\x04\x14\x00 and so on' });
  for (const command of ['import', 'analyze']) expect(run([command, root]).stderr).toContain('Unpack it');
});

test("analyze passes over a healthy store's own files", () => {
  const home = scratchFolder();
  for (const sample of ['format-4', 'attempts-1', 'memory-1'])
    cpSync(new URL(`../storage/${sample}`, import.meta.url), home, { recursive: true });
  rmSync(join(home, 'expected-stats.json'));
  expect(run(['analyze', home])).toMatchObject({ status: 0, stderr: '' });
  expect(run(['analyze', join(home, 'index.cache')]).stderr).toContain('keeps beside its games');
});

test('a pattern or a folder with no files says so', () => {
  const root = scratchFolder();
  expect(() => filesAt(join(root, 'no/*.avf')).map(readFound)).toThrow('No file matches');
  expect(() => filesAt(root).map(readFound)).toThrow('holds no files');
});

test('links are no patterns', () => {
  expect(isPattern('https://llamasweeper.com/#/game/board-editor?b=62&m=g10')).toBe(false);
  expect(isPattern('https://example.org/game?id=1')).toBe(false);
});

test('analyze reports on each file of a folder, and sums them up', () => {
  const root = folderWith({
    'a/b/won.avf': buildAvf(expertReplay),
    'a/lost.avf': buildAvf(smallReplay),
    'bad.avf': '',
    'board.txt': '*..',
  });
  const { status, stdout, stderr } = run(['analyze', root]);
  expect([status, stderr]).toEqual([1, `${join(root, 'bad.avf')}: The file is empty.\n`]);
  expect(stdout.slice(stdout.indexOf('Summary')).split('\n')).toEqual([
    'Summary: 2 games and 1 board. 1 file could not be read.',
    '  Expert: 1 game, 1 won',
    '    Mean win  0.00 s, 3BV/s -',
    `    Best      0.00 s, ${join(root, 'a/b/won.avf')}`,
    '  4x6, 3 mines: 1 game, 0 won',
    '',
  ]);
  const lines = run(['analyze', '--json', `${root}/**/*[nt].avf`])
    .stdout.trim()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line).outcome)).toEqual(['won', 'lost']);
});

test('train takes a pattern, and refuses one that matches nothing', () => {
  const root = folderWith({ 'lost.avf': buildAvf(smallReplay) });
  const drillsOf = (name) => run(['train', '--json', join(root, name)]);
  expect(drillsOf('*.avf')).toEqual(drillsOf('lost.avf'));
  expect(drillsOf('*.rmv')).toMatchObject({ status: 1, stderr: expect.stringContaining('No file matches') });
});
