import { execFileSync } from 'node:child_process';
import { mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../src/input/input-error.js';
import { filesUnder, readRegularFile } from '../../src/sources/files.js';
import { readReplay } from '../../src/sources/replay-files.js';
import { describeFileError } from '../../src/storage/files.js';
import { onCleanUp, scratchFolder } from '../support/scratch.js';
import { rounds } from '../support/soak.js';
import { hasUnixShell } from '../support/unix.js';

test.runIf(hasUnixShell)('files come in order of name, and a link that loops is not followed', () => {
  const root = scratchFolder();
  mkdirSync(join(root, 'b/empty'), { recursive: true });
  for (const name of ['c', 'b/y', 'b/x', 'a', '.hidden']) writeFileSync(join(root, name), '');
  symlinkSync('..', join(root, 'b/up'));
  const found = Array.from(filesUnder(root), (path) => relative(root, path));
  expect(found).toEqual(['a', 'b/up', 'b/x', 'b/y', 'c']);
  expect(() => readRegularFile(join(root, 'b/up'))).toThrow('a link to a folder');
});

test.runIf(hasUnixShell)('a folder nested deeper than a path can reach costs only itself', () => {
  const root = scratchFolder();
  onCleanUp(() => execFileSync('rm', ['-rf', root]));
  // No call takes so long a path, so the nest is built from the inside out.
  const levels = rounds(10, 300);
  const part = `${'d'.repeat(600 / levels - 1)}/`.repeat(levels);
  mkdirSync(join(root, 'nest'));
  for (let parts = 0; parts < 10; parts++) {
    mkdirSync(join(root, 'outer', part), { recursive: true });
    renameSync(join(root, 'nest'), join(root, 'outer', part, 'd'));
    renameSync(join(root, 'outer'), join(root, 'nest'));
  }
  writeFileSync(join(root, 'z'), '');
  const [tooDeep, ...rest] = filesUnder(root);
  expect(() => readRegularFile(tooDeep)).toThrow('ENAMETOOLONG');
  expect(rest).toEqual([join(root, 'z')]);
});

test('an overlong name is shortened in a message', () => {
  const name = `top/${'d/'.repeat(2000)}end`;
  expect(describeFileError(name, new InputError('Why.'))).toMatch(/^top\/[d/]{96}\.{3}[d/]{97}end: Why\.$/);
});

test('a link among replays is not called a missing file', () => {
  expect(() => readReplay({ path: 'https://example.org/game/1' })).toThrow('It is a link');
});
