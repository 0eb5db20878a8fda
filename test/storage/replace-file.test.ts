import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch.js';
import { hasTool } from '../support/tools.js';

const MODULE = new URL('../../src/storage/replace-file.ts', import.meta.url);

test.skipIf(!hasTool('prlimit', ['--version'], 'short writes'))(
  'a disk that takes only part of a file leaves the old one',
  () => {
    const path = scratchFile('stored', 'old');
    const script = `(await import('${MODULE}')).replaceFile(process.argv[1], 'x'.repeat(2_000_000))`;
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, path];
    expect(String(spawnSync('prlimit', ['--fsize=1000000', ...node]).stderr)).toContain('EFBIG');
    expect([readdirSync(dirname(path)), readFileSync(path, 'utf8')]).toEqual([['stored'], 'old']);
  },
);
